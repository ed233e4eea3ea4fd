import { Container } from 'pixi.js';
import { COLOURS, joined, nameOf, seatLook, type Setup, spring, type Text } from 'swingcast/sdk';
import { type Frame, Label } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { KNOCKOUT } from '../tuning.ts';

const SERVE_HINTS = {
  motion: msg('Swing when you are ready'),
  touch: msg('Tap any shot on your phone'),
  local: '',
  bot: '',
};

/** The banner above the table between points. It shows the server or the match result. */
export class Banner extends Container {
  private readonly titleLabel = new Label('', { size: 68, outline: true, maxWidth: 1100 });
  private readonly hintLabel = new Label('', { size: 34, outline: true }).at(0, 60);
  private ageMs = 0;
  private readonly setup: Setup;
  private readonly reducedMotion: boolean;

  constructor(setup: Setup, reducedMotion: boolean) {
    super({ x: 960, y: 262 });
    this.setup = setup;
    this.reducedMotion = reducedMotion;
    this.addChild(this.titleLabel, this.hintLabel);
  }

  draw(snapshot: Snapshot, { matchMs, deltaMs }: Frame): void {
    const { phase, turn, headline, team } = snapshot;
    this.visible = phase === 'serve' || phase === 'over';
    this.ageMs = this.visible ? this.ageMs + deltaMs : 0;
    this.scale.set(this.reducedMotion ? 1 : spring(this.ageMs / 500));
    if (phase === 'serve') {
      this.titleLabel.show(msg('{name} to serve', { name: nameOf(this.setup.players, turn) }), seatLook(turn).colour);
      this.hintLabel.show(this.getServeHint(snapshot, matchMs));
    } else if (headline !== null) {
      this.titleLabel.show(team ? msg('Game over') : headline, COLOURS.gold);
      this.hintLabel.show(team ? headline : '');
    }
  }

  private getServeHint({ turn, knockout, serveFromMs }: Snapshot, matchMs: number): Text {
    const hintText = SERVE_HINTS[this.setup.players.find(({ seat }) => seat === turn)?.control ?? 'bot'];
    const secondsLeft = Math.max(1, Math.ceil((serveFromMs + KNOCKOUT.serveTimeoutMs - matchMs) / 1000));
    return knockout && hintText ? joined([hintText, `(${secondsLeft})`]) : hintText;
  }
}
