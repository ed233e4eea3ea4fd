import { Container } from 'pixi.js';
import { clamp, COLOURS, SAFE, spring, type Text, type Vec2 } from 'swingcast/sdk';
import { type Frame, Label } from 'swingcast/sdk/view';

export interface ToastMessage {
  text: Text;
  colour?: string;
  /** A smaller second line. */
  note?: Text;
  noteColour?: string;
  lifetimeMs?: number;
}

/** Display time after which a queued message replaces the current one. */
const MIN_DISPLAY_MS = 750;

/** Displays short messages one at a time, within the safe area. */
export class Toast extends Container {
  private readonly headline: Label;
  private readonly note: Label;
  private readonly lineHeight: number;
  private readonly pendingMessages: ToastMessage[] = [];
  private ageMs = Infinity;
  private lifetimeMs = 0;
  /** Mutable. The message tracks its `y` on every frame. */
  private readonly anchorPosition: Vec2;
  private readonly reducedMotion: boolean;

  /** A headline wider than `wrapWidth` wraps and extends upwards. */
  constructor(anchorPosition: Vec2, size: number, reducedMotion: boolean, wrapWidth?: number) {
    super();
    this.anchorPosition = anchorPosition;
    this.reducedMotion = reducedMotion;
    this.headline = this.addChild(new Label('', { size, outline: true, wrapWidth }));
    this.lineHeight = this.headline.height;
    this.note = this.addChild(new Label('', { size: size * 0.85, outline: true }).at(0, size * 1.1));
  }

  enqueue(message: ToastMessage): void {
    this.pendingMessages.push(message);
  }

  replace(message: ToastMessage): void {
    const { text, colour = COLOURS.text, note = '', noteColour = COLOURS.muted, lifetimeMs = 1300 } = message;
    const halfWidth = Math.max(this.headline.show(text, colour).width, this.note.show(note, noteColour).width) / 2;
    this.x = clamp(this.anchorPosition.x, SAFE.left + halfWidth, SAFE.right - halfWidth);
    this.headline.y = (this.lineHeight - this.headline.height) / 2;
    this.ageMs = 0;
    this.lifetimeMs = lifetimeMs;
  }

  hide(): void {
    this.ageMs = Infinity;
    this.visible = false;
  }

  draw({ deltaMs }: Frame): void {
    this.ageMs += deltaMs;
    const nextMessage = this.ageMs >= MIN_DISPLAY_MS ? this.pendingMessages.shift() : undefined;
    if (nextMessage) this.replace(nextMessage);
    this.visible = this.ageMs < this.lifetimeMs;
    if (!this.visible) return;
    this.y = this.anchorPosition.y;
    this.scale.set(this.reducedMotion ? 1 : 0.6 + 0.4 * spring(this.ageMs / 380));
    this.alpha = clamp((this.lifetimeMs - this.ageMs) / 200);
  }
}
