import { english, isMessage } from './message.ts';

/** An asymmetric matcher for a translatable `Message` whose English is `expectedText`. A plain string never matches. */
export const matchMessage = (expectedText) => ({
  $$typeof: Symbol.for('jest.asymmetricMatcher'),
  asymmetricMatch: (actual) => isMessage(actual) && english(actual) === expectedText,
  toAsymmetricMatcher: () => `Message<${expectedText}>`,
});
