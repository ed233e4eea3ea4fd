import { Container, type Sprite } from 'pixi.js';
import { clamp, COLOURS, lerp, type Player, seatLook, TICK_MS, type Vec2 } from 'swingcast/sdk';
import { centred, type Frame, glowTexture, type Paint, type Scene } from 'swingcast/sdk/view';
import type { Puck } from '../rules/puck.ts';
import type { DropperSnapshot, Snapshot } from '../rules/snapshot.ts';
import { createCirclePath, fillPath } from './canvas-helpers.ts';
import { toStageX, toStageY } from './layout.ts';
import { PuckSprite } from './puck-sprite.ts';

const PARTICLE_COUNT = 14;
const EMIT_INTERVAL_MS = 28;

/** The glowing trail behind one player's falling puck. */
class Trail extends Container {
  private readonly particles: Sprite[];
  private lastEmitMs = 0;
  private readonly scene: Scene;

  constructor(scene: Scene, seat: number) {
    super();
    this.scene = scene;
    const texture = glowTexture(scene.paint, seatLook(seat).colour);
    this.particles = Array.from({ length: PARTICLE_COUNT }, () => this.addChild(centred(texture)));
    for (const particle of this.particles) particle.alpha = 0;
  }

  emitParticle({ x, y }: Vec2, matchMs: number): void {
    if (this.scene.calm || matchMs - this.lastEmitMs < EMIT_INTERVAL_MS / this.scene.detail) return;
    this.lastEmitMs = matchMs;
    const particle = this.particles.reduce((faintest, other) => (other.alpha < faintest.alpha ? other : faintest));
    Object.assign(particle, { x, y, alpha: 0.5 });
  }

  fade(elapsedMs: number): void {
    for (const particle of this.particles) {
      particle.alpha = Math.max(0, particle.alpha - elapsedMs / (2 * PARTICLE_COUNT * EMIT_INTERVAL_MS));
      particle.scale.set(0.3 + particle.alpha * 1.1);
      particle.visible = particle.alpha > 0;
    }
  }
}

const MAX_PIPS = 5;
const PIP_SPACING = 22;

/** One dot per remaining shove, on the puck's rim, because in Rush mode each player watches only their own puck. */
class ShovePips extends Container {
  private readonly pips: Sprite[];

  constructor(paint: Paint, seat: number) {
    super({ visible: false });
    const texture = paint(`plinko shove pip ${seat}`, 24, 24, (context) => {
      fillPath(context, createCirclePath(12, 12, 11), COLOURS.night);
      fillPath(context, createCirclePath(12, 12, 9), COLOURS.text);
      fillPath(context, createCirclePath(12, 12, 6.5), seatLook(seat).colour);
    });
    this.pips = Array.from({ length: MAX_PIPS }, () => this.addChild(centred(texture, 0, -34)));
  }

  show(count: number): void {
    this.visible = count > 0;
    this.pips.forEach((pip, index) => {
      pip.visible = index < count;
      pip.x = (index - (count - 1) / 2) * PIP_SPACING;
    });
  }
}

const POP_DURATION_MS = 700;

interface PuckView {
  sprite: PuckSprite;
  radius: number;
  /** The time since it last grew, and its radius before that. */
  popAgeMs: number;
  previousRadius: number;
}

/** Interpolates a puck's position and angle between its last two steps. */
function interpolatePose(puck: Puck, snapshotMs: number, matchMs: number): Puck['previous'] {
  const [{ previous }, fraction] = [puck, clamp((matchMs - snapshotMs) / TICK_MS)];
  return {
    x: lerp(previous.x, puck.x, fraction),
    y: lerp(previous.y, puck.y, fraction),
    angle: lerp(previous.angle, puck.angle, fraction),
  };
}

/** A growing puck overshoots its new radius, then returns to it in a damped oscillation. */
function computePopShape(fromRadius: number, toRadius: number, ageMs: number): { radius: number; stretch: number } {
  const progress = clamp(ageMs / POP_DURATION_MS);
  const amplitude = (1 - progress) ** 3;
  const radius = lerp(fromRadius, toRadius, clamp(progress * 10)) + 0.3 * amplitude * Math.sin(progress * 15);
  return { radius, stretch: 0.16 * amplitude * Math.sin(progress * 27) };
}

/** The trail and shove pips attached to one player's falling puck. */
interface PuckOverlay {
  trail: Trail;
  pips: ShovePips;
}

export class PuckLayer extends Container {
  private readonly puckViews = new Map<number, PuckView>();
  private readonly overlays = new Map<number, PuckOverlay>();
  private readonly sprites = new Container();
  private readonly scene: Scene;
  private readonly players: Player[];

  constructor(scene: Scene, players: Player[]) {
    super();
    this.scene = scene;
    this.players = players;
    this.addChild(this.sprites);
    for (const { seat } of players) {
      const trail = this.addChildAt(new Trail(scene, seat), 0);
      this.overlays.set(seat, { trail, pips: this.addChild(new ShovePips(scene.paint, seat)) });
    }
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    const fallingDroppers = snapshot.phase === 'falling' ? snapshot.droppers.filter(({ landing }) => !landing) : [];
    for (const puck of snapshot.pucks) {
      const puckView = this.puckViews.get(puck.id) ?? this.addPuckView(puck);
      if (!puckView) continue;
      const { x, y, angle } = interpolatePose(puck, snapshot.nowMs, frame.matchMs);
      const { sprite } = puckView;
      sprite.position.set(toStageX(x), toStageY(y));
      sprite.rim.rotation = -angle;
      this.animateGrowth(puckView, puck.radius, frame.deltaMs);
      const isFalling = fallingDroppers.some(({ fall }) => fall?.puck.id === puck.id);
      sprite.glow.visible = isFalling || puckView.popAgeMs < POP_DURATION_MS;
      sprite.glow.alpha = isFalling ? 0.75 : 1 - puckView.popAgeMs / POP_DURATION_MS;
    }
    for (const [seat, overlay] of this.overlays) {
      const dropper = fallingDroppers.find((candidate) => candidate.seat === seat);
      this.drawOverlay(overlay, dropper, snapshot, frame);
    }
    if (this.puckViews.size > snapshot.pucks.length) this.removeStaleViews(snapshot.pucks);
  }

  private addPuckView({ id, seat, radius }: Puck): PuckView | undefined {
    const player = this.players.find((candidate) => candidate.seat === seat);
    if (!player) return undefined;
    const sprite = this.sprites.addChild(new PuckSprite(this.scene.paint, player));
    const puckView = { sprite, radius, previousRadius: radius, popAgeMs: POP_DURATION_MS };
    this.puckViews.set(id, puckView);
    return puckView;
  }

  private animateGrowth(puckView: PuckView, radius: number, deltaMs: number): void {
    if (radius !== puckView.radius) {
      Object.assign(puckView, { previousRadius: puckView.radius, radius, popAgeMs: 0 });
      this.sprites.addChild(puckView.sprite);
    }
    puckView.popAgeMs += deltaMs;
    const ageMs = this.scene.calm ? POP_DURATION_MS : puckView.popAgeMs;
    const shape = computePopShape(puckView.previousRadius, radius, ageMs);
    puckView.sprite.resize(shape.radius, shape.stretch);
  }

  private drawOverlay(
    { trail, pips }: PuckOverlay,
    dropper: DropperSnapshot | undefined,
    snapshot: Snapshot,
    frame: Frame,
  ): void {
    const sprite = dropper?.fall && this.puckViews.get(dropper.fall.puck.id)?.sprite;
    if (sprite) {
      trail.emitParticle(sprite, frame.matchMs);
      pips.position.copyFrom(sprite);
    }
    trail.fade(frame.deltaMs * snapshot.pace);
    pips.show(snapshot.isRush && dropper?.canShove ? (dropper.shovesLeft ?? 0) : 0);
  }

  /** Removes the sprites of pucks that a tie-break has cleared from the board. */
  private removeStaleViews(remainingPucks: Puck[]): void {
    for (const [id, { sprite }] of this.puckViews) {
      if (remainingPucks.some((puck) => puck.id === id)) continue;
      this.puckViews.delete(id);
      const initialScale = sprite.scale.x;
      const shrinkSprite = (progress: number): void => void sprite.scale.set(initialScale * (1 - progress));
      this.scene.effects.animate(350, shrinkSprite, () => sprite.destroy({ children: true }));
    }
  }
}
