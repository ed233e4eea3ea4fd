// This page's language. Only rendering code may use it; rules and sessions pass `Text` values untranslated.
export * from './languages.ts';
export * from './page-language.ts';
export * from './translator.ts';
