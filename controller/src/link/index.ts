export type { LinkOptions } from './link-options.ts';
export * from './phone-link.ts';
export * from './ticket.ts';
