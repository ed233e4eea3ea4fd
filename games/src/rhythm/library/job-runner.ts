import { html, type TemplateResult } from 'lit';
import type { Text } from 'swingcast/sdk';
import { type ButtonItem, createButtonItem, type LibraryHost, t } from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import type { TaskOptions } from '../music/library/index.ts';

type Task<T> = (taskOptions: Required<TaskOptions>) => Promise<T>;

/** Runs a screen's long operations one at a time, with progress reporting and cancellation. */
export class JobRunner {
  label: Text = '';
  private progress: number | null = null;
  private queueTail: Promise<unknown> = Promise.resolve();
  private abortController: AbortController | null = null;
  private readonly host: LibraryHost;

  constructor(host: LibraryHost) {
    this.host = host;
  }

  get isRunning(): boolean {
    return this.abortController !== null;
  }

  /** Runs `task` after any queued jobs. Resolves to undefined if it is cancelled. */
  run<T>(label: Text, task: Task<T>): Promise<T | undefined> {
    const startTask = (): Promise<T | undefined> => this.execute(label, task);
    const resultPromise = this.isRunning ? this.queueTail.then(startTask) : startTask();
    this.queueTail = resultPromise.catch(() => {});
    return resultPromise;
  }

  private async execute<T>(label: Text, task: Task<T>): Promise<T | undefined> {
    const { signal } = (this.abortController = new AbortController());
    this.setProgress(label, null);
    try {
      return await task({ signal, onProgress: (progress) => this.setProgress(label, progress) });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.abortController = null;
      this.host.notifyChange();
    }
  }

  setProgress(label: Text, progress: number | null): void {
    this.label = label;
    this.progress = progress;
    this.host.notifyChange();
  }

  cancel(): void {
    this.abortController?.abort();
  }

  createCancelItem(): ButtonItem {
    return createButtonItem('cancel', msg('Cancel'), () => this.cancel(), { icon: 'close' });
  }

  renderCard(): TemplateResult {
    return html`<div class="music-card">${this.renderProgressBar()}</div>`;
  }

  renderProgressBar(): TemplateResult {
    const percent = Math.round(100 * (this.progress ?? 0));
    return html`<p class="music-doing">${t(this.label)}</p>
      <div
        class="music-bar ${this.progress === null ? 'waiting' : ''}"
        role="progressbar"
        aria-label=${t(this.label)}
        aria-valuenow=${percent}
      >
        <div .style=${this.progress === null ? '' : `width: ${percent}%`}></div>
      </div>`;
  }
}
