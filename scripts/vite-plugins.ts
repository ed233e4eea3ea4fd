// The Vite plugins that build the TV's and the phone's pages.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { constants } from 'node:zlib';
import { getTranslatedPagePath, LANGUAGE_CODES, PSEUDO_LANGUAGE } from '@swingcast/shared/language/languages';
import { toPseudoLocale } from '@swingcast/shared/language/pseudo';
import type { Plugin } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { listBuiltInNamespaces, PHONE_NAMESPACE, readTranslations, TV_NAMESPACE } from './messages/namespaces.ts';
import { translateFallbackText } from './messages/source.ts';

const FONT_ID = 'm-plus-rounded-1c';
const FONT_WEIGHT = 700;

const readFontPackageFile = (path: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${FONT_ID}/${path}`));

/**
 * Emits the TV's Japanese font and the style sheet that `stage/japanese-font.ts` fetches. The
 * package's style sheet would also include a WOFF copy of every subset, and unused scripts.
 */
export function emitJapaneseFont(): Plugin {
  return {
    name: 'emit-japanese-font',
    generateBundle() {
      const { family } = JSON.parse(readFontPackageFile('metadata.json').toString());
      const rangesBySubset: Record<string, string> = JSON.parse(readFontPackageFile('unicode.json').toString());
      const fontFaces = Object.entries(rangesBySubset).flatMap(([subset, range]) => {
        // Japanese subsets are numbered, such as "[12]". Other scripts' subsets are named.
        const [subsetNumber] = /\d+/.exec(subset) ?? [];
        if (!subsetNumber) return [];
        const path = `files/${FONT_ID}-${subsetNumber}-${FONT_WEIGHT}-normal.woff2`;
        const referenceId = this.emitFile({ type: 'asset', name: basename(path), source: readFontPackageFile(path) });
        const file = this.getFileName(referenceId);
        const descriptors = `font-family:'${family}';font-weight:${FONT_WEIGHT};font-display:block`;
        return `@font-face{${descriptors};src:url(/${file});unicode-range:${range}}`;
      });
      this.emitFile({ type: 'asset', fileName: 'japanese-font.css', source: fontFaces.join('\n') });
      this.emitFile({ type: 'asset', fileName: 'japanese-font.LICENSE', source: readFontPackageFile('LICENSE') });
    },
  };
}

/** Writes a Brotli and a gzip copy next to each text file, for the relay to serve. */
export function compressPages(): Plugin {
  return compression({
    include: /\.(html|js|css|txt|json|webmanifest|svg)$/,
    skipIfLargerOrEqual: false,
    algorithms: [
      defineAlgorithm('gzip', { level: 9 }),
      // The maximum quality would add seconds to the first `npm start`.
      defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
    ],
  });
}

/** Emits one file per language, with every namespace's translations. Both phones and TVs fetch it. */
export function emitLanguages(): Plugin {
  return {
    name: 'emit-languages',
    buildStart() {
      const namespaces = listBuiltInNamespaces();
      for (const file of readdirSync(join(PHONE_NAMESPACE.directory, 'locales'))) {
        const language = basename(file, '.json');
        const namespaceEntries = namespaces.map((namespace) => [namespace.name, readTranslations(namespace, language)]);
        const source = JSON.stringify(Object.fromEntries(namespaceEntries));
        this.emitFile({ type: 'asset', fileName: `locales/${file}`, source });
      }
    },
  };
}

/** Emits a copy of each page per language, with its fallback text translated. The relay selects by Accept-Language. */
export function translatePages(namespaceName: 'phone' | 'tv'): Plugin {
  return {
    name: 'translate-pages',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const namespace = namespaceName === 'tv' ? TV_NAMESPACE : PHONE_NAMESPACE;
      const pages = Object.values(bundle).flatMap((file) =>
        file.type === 'asset' && file.fileName.endsWith('.html') ? file : [],
      );
      for (const language of ([...LANGUAGE_CODES, PSEUDO_LANGUAGE] as const).filter((code) => code !== 'en')) {
        const translations = readTranslations(namespace, language);
        const translate = language === PSEUDO_LANGUAGE ? toPseudoLocale : (id: string) => translations[id] ?? id;
        for (const page of pages) {
          const source = translateFallbackText(String(page.source), language, translate);
          this.emitFile({ type: 'asset', fileName: getTranslatedPagePath(page.fileName, language), source });
        }
      }
    },
  };
}
