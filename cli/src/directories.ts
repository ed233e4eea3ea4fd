import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');

export const TEMPLATE_DIRECTORY = join(ROOT, 'cli/template');
export const SANDBOX_DIRECTORY = join(ROOT, 'cli/dist/sandbox');
export const TYPES_DIRECTORY = join(ROOT, 'sdk/dist/types');
export const PAGE_DIRECTORIES = { tv: join(ROOT, 'display/dist/pages'), phone: join(ROOT, 'controller/dist/pages') };
export const DEV_PAGE_DIRECTORIES = { ...PAGE_DIRECTORIES, tv: join(ROOT, 'cli/dist/pages') };
