// Despite its name, this import lets Pixi run under a content security policy that forbids eval.
import 'pixi.js/unsafe-eval';
// A renderer supports only the object types registered before its creation, and views are loaded later.
import 'pixi.js/graphics';
import 'pixi.js/text';
import { clamp } from '@swingcast/shared/math';
import { CanvasRenderer, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';
import { COLOURS, STAGE_HEIGHT, STAGE_WIDTH } from './theme.ts';

/** Without a GPU, WebGL is emulated at a third of the speed of Canvas 2D. `?renderer=` overrides the selection. */
function selectRendererType(): 'webgl' | 'canvas' {
  const requestedType = new URLSearchParams(location.search).get('renderer');
  if (requestedType === 'webgl' || requestedType === 'canvas') return requestedType;
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const debugInfo = gl?.getExtension('WEBGL_debug_renderer_info');
  const isEmulated =
    !gl || (debugInfo && /swiftshader|llvmpipe/i.test(String(gl.getParameter(debugInfo.UNMASKED_RENDERER_WEBGL))));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return isEmulated ? 'canvas' : 'webgl';
}

/** Returns device pixels per stage unit, for screens from 720p to 4K. */
export function getScreenScale(): number {
  const fitScale = Math.min(innerWidth / STAGE_WIDTH, innerHeight / STAGE_HEIGHT);
  return clamp(fitScale * devicePixelRatio, 0.5, 2);
}

async function initRenderer(renderer: Renderer): Promise<Renderer> {
  await renderer.init({
    width: STAGE_WIDTH,
    height: STAGE_HEIGHT,
    resolution: getScreenScale(),
    background: COLOURS.night,
    antialias: true,
    // The stage uses no pointer events, accessibility or filters, so those extensions are never fetched.
    skipExtensionImports: true,
  });
  // Nothing on the stage is interactive, so Pixi's system ticker would only waste power.
  Ticker.system.maxFPS = 2;
  return renderer;
}

/** Creates a renderer with its own canvas. Falls back to Canvas 2D where WebGL is slow or unavailable. */
export function createRenderer(): Promise<Renderer> {
  if (selectRendererType() === 'canvas') return initRenderer(new CanvasRenderer());
  return initRenderer(new WebGLRenderer()).catch(() => initRenderer(new CanvasRenderer()));
}
