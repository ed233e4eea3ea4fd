import { IcuFormatter } from '../text/icu.ts';
import { isMessage, type Text } from '../text/message.ts';
import { ENGLISH_RENDER_OPTIONS, renderMessage, type RenderOptions } from '../text/render.ts';
import { type Language, PSEUDO_LANGUAGE } from './languages.ts';
import { toPseudoLocale } from './pseudo.ts';

/** One namespace's translations into one language, keyed by English id. */
export type Translations = Record<string, string>;

/** The Unicode blocks of right-to-left scripts, and their presentation forms. */
const RIGHT_TO_LEFT_PATTERN = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Wraps a right-to-left `value` in bidirectional isolates, so that it does not reorder the surrounding text. */
const isolateRightToLeft = (value: string): string =>
  RIGHT_TO_LEFT_PATTERN.test(value) ? `\u2068${value}\u2069` : value;

function getFormatter(language: Language): IcuFormatter {
  if (language === 'en') return ENGLISH_RENDER_OPTIONS.formatter;
  return language === PSEUDO_LANGUAGE ? new IcuFormatter('en-GB', toPseudoLocale) : new IcuFormatter(language);
}

/** Translates texts into one language. Falls back to English if a translation is missing or invalid. */
export class Translator {
  private readonly namespaces = new Map<string, Map<string, string>>();
  private readonly renderOptions: RenderOptions;
  readonly language: Language;
  private readonly onUnknownNamespace: (_namespace: string) => void;

  /** `onUnknownNamespace` is called once for each namespace that is looked up before it is added. */
  constructor(language: Language, onUnknownNamespace = (_namespace: string): void => {}) {
    this.language = language;
    this.onUnknownNamespace = onUnknownNamespace;
    this.renderOptions = {
      formatter: getFormatter(language),
      findTranslation: this.findTranslation.bind(this),
      transformValue: isolateRightToLeft,
    };
  }

  /** All added translations, concatenated. */
  get allTranslatedText(): string {
    return [...this.namespaces.values()].flatMap((namespace) => [...namespace.values()]).join('');
  }

  addTranslations(namespace: string, translations: Translations): void {
    this.namespaces.set(namespace, new Map(Object.entries(translations)));
  }

  translate(text: Text): string {
    if (!isMessage(text)) return text;
    try {
      return renderMessage(text, this.renderOptions);
    } catch {
      return renderMessage(text, { ...ENGLISH_RENDER_OPTIONS, transformValue: isolateRightToLeft });
    }
  }

  private findTranslation(namespace: string, id: string): string | undefined {
    if (namespace !== '' && !this.namespaces.has(namespace)) {
      this.addTranslations(namespace, {});
      this.onUnknownNamespace(namespace);
    }
    return this.namespaces.get(namespace)?.get(id) || undefined;
  }
}
