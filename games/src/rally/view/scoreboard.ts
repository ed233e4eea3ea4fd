import { Container } from 'pixi.js';
import { approach, COLOURS, numberText, type Setup, type Text } from 'swingcast/sdk';
import { avatarTexture, centred, type Frame, Label, panelTexture, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { CLASSIC, KNOCKOUT } from '../tuning.ts';
import type { Court } from './court.ts';
import { isFirstMatch } from './first-match.ts';
import { LivesIndicator } from './lives-indicator.ts';
import { MomentumBadge } from './momentum-badge.ts';

export const SCORE_POSITION = { x: 960, y: 104 };
export const LIVES_POSITION = { x: 800, y: 166 };
const [WIDTH, HEIGHT] = [520, 146];
const SCORE_STYLE = { size: 84, maxWidth: WIDTH - 50 };
const CAPTION_STYLE = { size: 30, colour: COLOURS.muted, maxWidth: 222 };
const WARNING_SECONDS = 10;

function getClassicStatusText(leftPoints: number, rightPoints: number): Text {
  if (Math.max(leftPoints, rightPoints) < CLASSIC.points - 1)
    return msg('First to {points}', { points: CLASSIC.points });
  return leftPoints === rightPoints ? msg('Deuce') : msg('Match point');
}

/** The top panel. Shows the team's score and lives, the two sides' points, or the time remaining. */
export class Scoreboard extends Container {
  private readonly scoreLabel = new Label('', SCORE_STYLE).at(SCORE_POSITION.x, SCORE_POSITION.y);
  private readonly statusLabel = new Label('', { ...CAPTION_STYLE, anchorX: 0 }).at(730, LIVES_POSITION.y);
  private readonly rallyLabel = new Label('', { ...CAPTION_STYLE, anchorX: 1 }).at(1190, LIVES_POSITION.y);
  private readonly livesIndicator: LivesIndicator | null = null;
  private readonly badge: MomentumBadge | null = null;
  private displayedScore: number | null = null;

  constructor(scene: Scene, court: Court, setup: Setup) {
    super();
    const { paint } = scene;
    const panel = centred(panelTexture(paint, WIDTH, HEIGHT), 960, 54 + HEIGHT / 2);
    this.addChild(panel, this.scoreLabel, this.statusLabel, this.rallyLabel);
    if (court.hasGrids) {
      this.livesIndicator = this.addChild(new LivesIndicator(paint, 726, LIVES_POSITION.y));
      this.badge = this.addChild(new MomentumBadge(scene, 1310, 122));
      this.badge.visible = !isFirstMatch(setup);
    }
    if (court.mode !== 'classic') return;
    for (const { seat, avatar } of setup.players) {
      const { end, depth } = court.getPlayerPosition(seat);
      this.addChild(centred(avatarTexture(paint, seat, avatar, 52), 960 + end * (196 - 42 * depth), SCORE_POSITION.y));
    }
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    const { team, classic, rallyShots, phase } = snapshot;
    this.rallyLabel.show(rallyShots > 1 ? msg('Rally of {shots}', { shots: rallyShots }) : '');
    this.badge?.draw(snapshot, frame);
    if (team) {
      this.displayedScore = approach(this.displayedScore ?? team.score, team.score, frame.deltaMs, 90);
      this.scoreLabel.show(numberText(this.displayedScore, 'integer'));
      this.livesIndicator?.update(team.lives);
    } else if (classic) {
      const [leftPoints = 0, rightPoints = 0] = classic.sides.map(({ points }) => points);
      this.scoreLabel.show(`${leftPoints} – ${rightPoints}`);
      this.statusLabel.show(phase === 'over' ? msg('Final score') : getClassicStatusText(leftPoints, rightPoints));
    } else {
      this.statusLabel.show(msg('Knockout'));
      if (phase !== 'over' || this.scoreLabel.text === '' || frame.matchMs >= KNOCKOUT.durationMs)
        this.showClock(frame.matchMs);
    }
  }

  private showClock(matchMs: number): void {
    const seconds = Math.max(0, Math.ceil((KNOCKOUT.durationMs - matchMs) / 1000));
    const clockText = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    this.scoreLabel.show(clockText, seconds <= WARNING_SECONDS ? COLOURS.bad : COLOURS.text);
  }
}
