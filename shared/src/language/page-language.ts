/// <reference lib="dom" />
import type { Text } from '../text/message.ts';
import { type Language, LANGUAGE_CODES, matchLanguage } from './languages.ts';
import { type Translations, Translator } from './translator.ts';

/** After this time a page starts in English, and switches when its translations load. */
const LOAD_TIMEOUT_MS = 2000;

export const hasTranslationFiles = (language: Language): boolean =>
  language !== 'en' && LANGUAGE_CODES.some((code) => code === language);

export const getTranslationsPath = (language: Language): string => `/phone/locales/${language}.json`;

async function fetchJson<T>(path: string): Promise<T | null> {
  try {
    const response = await fetch(path);
    return response.ok ? ((await response.json()) as T) : null;
  } catch {
    return null;
  }
}

/** This page's display language: the player's selection, or else the browser's. English until `start` is called. */
class PageLanguage {
  /** Null uses the browser's language. */
  selectedLanguage: Language | null = null;
  /** Incremented whenever translations may have changed. */
  revision = 0;
  /** Called after each change of `revision`. */
  readonly listeners = new Set<() => void>();
  private translator = new Translator('en');
  private storageKey = '';

  get activeLanguage(): Language {
    return this.translator.language;
  }

  /** All translations concatenated, for preloading a font's glyphs. */
  get allTranslatedText(): string {
    return this.translator.allTranslatedText;
  }

  /** A `lang` query parameter, such as `?lang=de`, sets the selection. This passes it to a page on another origin. */
  start(device: 'tv' | 'phone'): Promise<void> {
    this.storageKey = `swingcast.${device}-language.1`;
    window.addEventListener('languagechange', () => void this.loadTranslations());
    const url = new URL(location.href);
    const requestedLanguage = matchLanguage(url.searchParams.getAll('lang'));
    if (requestedLanguage) {
      url.searchParams.delete('lang');
      history.replaceState(history.state, '', url.href);
    }
    const loading = this.selectLanguage(requestedLanguage ?? this.readStoredLanguage());
    return Promise.race([loading, new Promise<void>((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS))]);
  }

  selectLanguage(language: Language | null): Promise<void> {
    this.selectedLanguage = language;
    try {
      if (language) localStorage.setItem(this.storageKey, language);
      else localStorage.removeItem(this.storageKey);
    } catch {
      // Storage is blocked or full, so the selection is not persisted.
    }
    return this.loadTranslations();
  }

  translate(text: Text): string {
    return this.translator.translate(text);
  }

  /** Fetches an external game's translations, if any. Translating one of its messages also triggers this. */
  async loadGameTranslations(id: string): Promise<void> {
    const { translator, activeLanguage } = this;
    if (!hasTranslationFiles(activeLanguage)) return;
    const path = `/games/${encodeURIComponent(id)}/locales/${activeLanguage}.json`;
    const translations = await fetchJson<Translations>(path);
    if (!translations) return;
    translator.addTranslations(id, translations);
    this.notifyListeners();
  }

  private get preferredLanguage(): Language {
    return this.selectedLanguage ?? matchLanguage(navigator.languages) ?? 'en';
  }

  private readStoredLanguage(): Language | null {
    try {
      return matchLanguage([localStorage.getItem(this.storageKey) ?? '']) ?? null;
    } catch {
      return null;
    }
  }

  /** If the fetch fails, the active language is unchanged. */
  private async loadTranslations(): Promise<void> {
    const { preferredLanguage } = this;
    const translationsByNamespace = hasTranslationFiles(preferredLanguage)
      ? await fetchJson<Record<string, Translations>>(getTranslationsPath(preferredLanguage))
      : {};
    if (!translationsByNamespace || preferredLanguage !== this.preferredLanguage) return;
    this.translator = new Translator(preferredLanguage, (namespace) => void this.loadGameTranslations(namespace));
    for (const [namespace, translations] of Object.entries(translationsByNamespace))
      this.translator.addTranslations(namespace, translations);
    document.documentElement.lang = preferredLanguage;
    this.notifyListeners();
  }

  private notifyListeners(): void {
    this.revision += 1;
    for (const listener of this.listeners) listener();
  }
}

export const pageLanguage = new PageLanguage();

/** Translates `text` into this page's language. Call it only when rendering. A plain string is returned unchanged. */
export const t = (text: Text): string => pageLanguage.translate(text);
