// Loaded on the first keystroke, because the grapheme tables are large.
import { countGraphemes, sanitizeName, sanitizeText } from '@swingcast/shared/protocol';

export interface NamePreview {
  graphemeCount: number;
  storedName: string;
}

export const previewName = (name: string): NamePreview => ({
  graphemeCount: countGraphemes(sanitizeText(name)),
  storedName: sanitizeName(name),
});
