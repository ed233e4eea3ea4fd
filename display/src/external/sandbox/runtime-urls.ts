// Vite builds each of these as one classic script, and exports its URL. The page fetches the text for the sandbox.
/* oxlint-disable import/default */
import renderWorkerUrl from '@swingcast/sdk/audio/synth/render.worker?worker&url';
import rulesRuntimeUrl from './runtime/rules-runtime.ts?worker&url';
import viewRuntimeUrl from './runtime/view-runtime.ts?worker&url';

export { renderWorkerUrl, rulesRuntimeUrl, viewRuntimeUrl };
