// Formats ICU messages with Lingui. A smaller parser replaces Lingui's, which would add 7 kB to each page.
import { type I18n, type Messages, setupI18n } from '@lingui/core';
import parse from 'format-message-parse';

type CompiledMessage = Exclude<Messages[string], string>;

/** The styles that `{value, number, style}` accepts besides `percent`. `number` is the default. */
const NUMBER_STYLES = {
  number: { maximumFractionDigits: 2 },
  integer: { maximumFractionDigits: 0 },
  tenths: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
};

function toToken(part: parse.Element, transformLiteral: (literal: string) => string): CompiledMessage[number] {
  if (typeof part === 'string') return transformLiteral(part);
  const [name, type] = part;
  if (name === '#') return name;
  const lastElement = part[part.length - 1];
  if (typeof lastElement !== 'object') return type ? [name, type, lastElement] : [name];
  const toTokens = (parts: parse.Element[]): CompiledMessage => parts.map((child) => toToken(child, transformLiteral));
  const cases = Object.entries(lastElement).map(([key, parts]) => [key.replace('=', ''), toTokens(parts)]);
  return [name, type, Object.fromEntries(cases)];
}

/** Lingui replaces a `%`-delimited marker for `#` even inside a value. A noncharacter after each `%` prevents it. */
const escapePercent = (value: string | number): string | number =>
  typeof value === 'string' ? value.replace(/%/g, '%\ufdd0') : value;
const unescapePercent = (text: string): string => text.replace(/%\ufdd0/g, '%');

/** Formats messages with one locale's plural, ordinal and number rules. */
export class IcuFormatter {
  private readonly i18n: I18n;
  readonly locale: string;
  /** Transforms a message's literal text, but not its values. */
  readonly transformLiteral: (literal: string) => string;

  constructor(locale: string, transformLiteral = (literal: string): string => literal) {
    this.locale = locale;
    this.transformLiteral = transformLiteral;
    const tokensByPattern = new Map<string, CompiledMessage>();
    this.i18n = setupI18n({ locale, messages: { [locale]: {} } }).setMessagesCompiler((pattern) => {
      const tokens = tokensByPattern.get(pattern) ?? parse(pattern).map((part) => toToken(part, transformLiteral));
      tokensByPattern.set(pattern, tokens);
      return tokens;
    });
  }

  format(pattern: string, values: [name: string, value: string | number][]): string {
    const escapedValues = Object.fromEntries(values.map(([name, value]) => [name, escapePercent(value)]));
    return unescapePercent(this.i18n._('', escapedValues, { message: pattern, formats: NUMBER_STYLES }));
  }
}
