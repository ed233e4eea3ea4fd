import { STAGE_HEIGHT, STAGE_WIDTH } from '@swingcast/sdk/stage/theme';

/** The relay serves this document with a policy that allows no connection. */
const SANDBOX_PATH = '/sandbox';

/** A sandbox's iframe, in `#stage`. Its document has an opaque origin, so it cannot reach this page or its storage. */
export class SandboxFrame {
  private readonly element = document.createElement('iframe');
  private readonly loadPromise: Promise<unknown>;
  private readonly onFailure: (cause: string) => void;

  /** `onFailure` is called if a script cannot be compiled, or the game navigates the frame. */
  constructor(onFailure: (cause: string) => void) {
    const { element } = this;
    const renderer = new URLSearchParams(location.search).get('renderer');
    const src = renderer ? `${SANDBOX_PATH}?renderer=${encodeURIComponent(renderer)}` : SANDBOX_PATH;
    const attributes = { sandbox: 'allow-scripts', allow: 'autoplay', tabindex: '-1', inert: '', src };
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    this.onFailure = onFailure;
    this.loadPromise = new Promise((resolve) => (element.onload = resolve)).then(() => {
      element.onload = () => onFailure('a game cannot navigate to another page');
    });
    Object.assign(element.style, { position: 'absolute', border: '0', transformOrigin: '0 0', pointerEvents: 'none' });
    this.setVisible(false);
    this.updateSize();
    window.addEventListener('resize', this.updateSize);
    window.addEventListener('message', this.handleMessage);
    document.getElementById('stage')?.append(element);
  }

  /** Runs `source` in a new worker or in the frame's document, and sends it `ports`. */
  async runScript(thread: 'worker' | 'document', source: string, ports: MessagePort[]): Promise<void> {
    await this.loadPromise;
    // An opaque origin cannot be named as the target.
    this.element.contentWindow?.postMessage({ thread, source }, '*', ports);
  }

  setVisible(isVisible: boolean): void {
    this.element.style.visibility = isVisible ? 'inherit' : 'hidden';
  }

  /** Also terminates the frame's workers. */
  remove(): void {
    window.removeEventListener('resize', this.updateSize);
    window.removeEventListener('message', this.handleMessage);
    this.element.onload = null;
    this.element.remove();
  }

  private readonly handleMessage = ({ source, data }: MessageEvent): void => {
    if (source === this.element.contentWindow && typeof data?.scriptError === 'string')
      this.onFailure(data.scriptError);
  };

  /** Cancels the scaling of `#tv`, because the stage selects its resolution from the size of its own window. */
  private readonly updateSize = (): void => {
    const scale = Math.min(innerWidth / STAGE_WIDTH, innerHeight / STAGE_HEIGHT) || 1;
    const [width, height] = [Math.ceil(STAGE_WIDTH * scale), Math.ceil(STAGE_HEIGHT * scale)];
    Object.assign(this.element.style, { width: `${width}px`, height: `${height}px`, transform: `scale(${1 / scale})` });
  };
}
