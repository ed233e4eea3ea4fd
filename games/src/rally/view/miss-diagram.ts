import { Container, type Sprite, type Texture } from 'pixi.js';
import { clamp, COLOURS, spring, type Vec2 } from 'swingcast/sdk';
import { centred, type Frame, Label, type Paint, panelTexture, roundedRect, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { getEmblemTexture } from './textures.ts';

const [WIDTH, HEIGHT] = [400, 176];
const CLEARANCE = 24;
const LIFETIME_MS = 2300;
const FADE_MS = 200;
/** The ball's trajectory for a player at the right end. The racket marks the ball's position at the swing. */
const TRAJECTORY = { width: 360, height: 96, path: 'M10 22Q70 14 120 84Q190-20 260 50Q300 80 350 84' };
const RACKET_POSITIONS = { early: { x: -128, y: -50 }, late: { x: 140, y: -6 } };

function getTrajectoryTexture(paint: Paint): Texture {
  return paint('rally way', TRAJECTORY.width, TRAJECTORY.height, (context) => {
    context.fillStyle = `${COLOURS.good}55`;
    context.fill(roundedRect(120, 4, 140, 84, 12));
    context.fillStyle = '#3479f0';
    context.fillRect(0, 87, 170, 9);
    Object.assign(context, { strokeStyle: COLOURS.good, lineWidth: 7, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D('M174 64l12 12 22-24'));
    Object.assign(context, { strokeStyle: '#ffffff', lineWidth: 6 });
    context.setLineDash([0.1, 13]);
    context.stroke(new Path2D(TRAJECTORY.path));
  });
}

/** Shows a mistimed swing: the ball's trajectory, the hit window, and a crossed-out racket at the swing's position. */
export class MissDiagram extends Container {
  private readonly racket = new Container();
  private readonly messageLabel = new Label('', { size: 40, colour: '#ffa3b3', maxWidth: WIDTH - 40 }).at(0, 54);
  private ageMs = Infinity;
  private readonly scene: Scene;
  /** The player's end of the table, which sets the trajectory's direction. */
  private readonly tableEnd: number;
  private readonly showMilliseconds: boolean;

  constructor(scene: Scene, tableEnd: number, showMilliseconds: boolean) {
    super({ visible: false });
    this.scene = scene;
    this.tableEnd = tableEnd;
    this.showMilliseconds = showMilliseconds;
    const { paint } = scene;
    const trajectory: Sprite = centred(getTrajectoryTexture(paint), 0, -26);
    trajectory.scale.x = tableEnd;
    this.racket.addChild(centred(getEmblemTexture(paint, 'racket', 64)));
    this.racket.addChild(centred(getEmblemTexture(paint, 'cross', 30), 26, 18));
    this.addChild(centred(panelTexture(paint, WIDTH, HEIGHT, COLOURS.bad)), trajectory, this.racket, this.messageLabel);
  }

  show(errorMs: number): void {
    const isEarly = errorMs < 0;
    const { x, y } = isEarly ? RACKET_POSITIONS.early : RACKET_POSITIONS.late;
    const ms = Math.abs(errorMs);
    const exactText = isEarly ? msg('Too early by {ms} ms', { ms }) : msg('Too late by {ms} ms', { ms });
    this.racket.position.set(this.tableEnd * x, y);
    this.messageLabel.show(this.showMilliseconds ? exactText : isEarly ? msg('Too early') : msg('Too late'));
    this.ageMs = 0;
  }

  /** Starts the fade, so that the diagram of a tolerated early swing does not cover the ball at the second swing. */
  fadeOut(): void {
    this.ageMs = Math.max(this.ageMs, LIFETIME_MS - FADE_MS);
  }

  /** Hides the diagram immediately, without a fade. */
  hide(): void {
    this.ageMs = Infinity;
  }

  /** True if text centred at this point would overlap the diagram. */
  isOverlappingText({ x, y }: Vec2): boolean {
    return this.ageMs < LIFETIME_MS && Math.abs(x - this.x) < WIDTH && y < this.y + HEIGHT / 2 + CLEARANCE;
  }

  draw({ deltaMs }: Frame): void {
    this.ageMs += deltaMs;
    this.visible = this.ageMs < LIFETIME_MS;
    if (!this.visible) return;
    this.scale.set(this.scene.calm ? 1 : 0.6 + 0.4 * spring(this.ageMs / 380));
    this.alpha = clamp((LIFETIME_MS - this.ageMs) / FADE_MS);
  }
}
