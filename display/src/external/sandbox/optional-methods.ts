/** The optional methods of `Game` that the page calls through the sandbox. */
export const OPTIONAL_METHODS = [
  'playersFor',
  'castBots',
  'howTo',
  'listChoices',
  'load',
  'loadMusic',
  'loadPreview',
] as const;
