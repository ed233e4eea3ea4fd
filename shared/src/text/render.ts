/// <reference lib="es2021.intl" />
import { IcuFormatter } from './icu.ts';

/** The serialized form of a `Message`. */
export interface MessageData {
  /** The namespace of its translations. Empty for a composite message, such as a list. */
  readonly area: string;
  /** The English source text, in ICU syntax. A translator note may follow " // ". */
  readonly id: string;
  /** The values of its placeholders. Strings are not translated. */
  readonly values?: Readonly<Record<string, string | number | MessageData>>;
}

export interface RenderOptions {
  formatter: IcuFormatter;
  /** Returns the translated pattern of a message, if any. */
  findTranslation?(namespace: string, id: string): string | undefined;
  /** Transforms each string value, including list parts, before it is formatted. */
  transformValue?(value: string): string;
}

/** en-GB lists have no comma before "and". The locale is fixed, so that a replay's log is identical everywhere. */
export const ENGLISH_RENDER_OPTIONS: RenderOptions = { formatter: new IcuFormatter('en-GB') };

/** Formatters for composite messages, by message id. */
const COMPOSITE_FORMATTERS = new Map<string, (parts: string[], locale: string) => string>([
  ['joined', (parts) => parts.join('')],
  ['list', (parts, locale) => new Intl.ListFormat(locale).format(parts)],
  ['capitals', (parts, locale) => parts.join('').toLocaleUpperCase(locale)],
  ['sentence', (parts) => parts.join('').replace(/^\u2068?./, (prefix) => prefix.toUpperCase())],
]);

export const removeTranslatorNote = (id: string): string => id.replace(/ \/\/ .*/, '');

export function renderMessage({ area, id, values }: MessageData, options: RenderOptions): string {
  const { formatter } = options;
  const pattern = options.findTranslation?.(area, id) ?? removeTranslatorNote(id);
  if (!values) return formatter.transformLiteral(pattern);
  const renderedValues = Object.entries(values).map(([name, value]): [string, string | number] => {
    if (typeof value === 'object') return [name, renderMessage(value, options)];
    return [name, typeof value === 'string' && options.transformValue ? options.transformValue(value) : value];
  });
  const formatComposite = area === '' && COMPOSITE_FORMATTERS.get(id);
  if (!formatComposite) return formatter.format(pattern, renderedValues);
  const parts = renderedValues.map(([, value]) => String(value));
  return formatComposite(parts, formatter.locale);
}
