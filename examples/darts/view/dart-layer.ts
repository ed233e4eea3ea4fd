// Draws the crosshair, the held or flying dart, and the landed darts.
import { Container, Sprite, type Texture } from 'pixi.js';
import { approach, clamp, easeOut, INK, lerp, seatLook, STAGE_HEIGHT, type Vec2 } from 'swingcast/sdk';
import { centred, type Frame, type Paint, type Scene } from 'swingcast/sdk/view';
import { applySway } from '../rules/flight.ts';
import { getCurrentThrower, type Snapshot } from '../rules/state.ts';
import { BOARD, DARTS_PER_TURN, FLIGHT_MS } from '../tuning.ts';
import { toStage } from './board-art.ts';

const LANDED_POSE = { scale: 0.72, rotation: -0.55 };
const HELD_POSE = { x: BOARD.x + 400, y: STAGE_HEIGHT - 280, scale: 1.4, rotation: -0.5 };
const ARC_HEIGHT = 150;
const WOBBLE_MS = 420;

function getFinsTexture(paint: Paint, seat: number): Texture {
  return paint(`darts fins ${seat}`, 120, 140, (context) => {
    const { colour, shade } = seatLook(seat);
    const outline = new Path2D('M60 4Q112 56 114 100L106 136L60 112L14 136L6 100Q8 56 60 4z');
    context.fillStyle = colour;
    context.fill(outline);
    context.fillStyle = `${shade}80`;
    context.fill(new Path2D('M60 4Q112 56 114 100L106 136L60 112z'));
    context.strokeStyle = INK;
    context.lineWidth = 4;
    context.lineJoin = 'round';
    context.stroke(outline);
  });
}

function getCrosshairTexture(paint: Paint, seat: number): Texture {
  return paint(`darts sight ${seat}`, 110, 110, (context) => {
    const path = new Path2D('M25 55a30 30 0 1 0 60 0a30 30 0 1 0-60 0M55 9v22M55 79v22M9 55h22M79 55h22M55 55h.1');
    context.lineCap = 'round';
    const strokePath = (colour: string, width: number): void => {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(path);
    };
    strokePath(INK, 15);
    strokePath('#ffffff', 10);
    strokePath(seatLook(seat).colour, 6);
  });
}

/** The origin is at the dart's tip. */
class DartSprite extends Container {
  private readonly fins = new Sprite({ anchor: { x: 0.5, y: 0 }, y: 122, scale: 0.5 });

  constructor(body: Texture) {
    super();
    this.addChild(new Sprite({ texture: body, anchor: { x: 0.5, y: 0 }, scale: 0.25 }), this.fins);
  }

  setPose(fins: Texture, { x, y }: Vec2, scale: number, rotation: number): void {
    this.visible = true;
    this.fins.texture = fins;
    this.position.set(x, y);
    this.scale.set(scale);
    this.rotation = rotation;
  }
}

export class DartLayer extends Container {
  private readonly darts: DartSprite[];
  private readonly crosshair: Sprite;
  private pullbackRatio = 0;
  private readonly scene: Scene;

  constructor(scene: Scene, body: Texture) {
    super();
    this.scene = scene;
    this.darts = Array.from({ length: DARTS_PER_TURN }, () => new DartSprite(body));
    this.crosshair = centred(getCrosshairTexture(scene.paint, 0), BOARD.x, BOARD.y);
    this.addChild(...this.darts, this.crosshair);
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    const { turn, phase } = snapshot;
    const fins = getFinsTexture(this.scene.paint, getCurrentThrower(snapshot).seat);
    for (const dart of this.darts) dart.visible = false;
    turn.darts.forEach(({ at, landedAtMs }, index) => {
      const wobbleProgress = clamp((frame.matchMs - landedAtMs) / WOBBLE_MS);
      const wobble = this.scene.calm ? 0 : 0.22 * (1 - wobbleProgress) ** 2 * Math.sin(wobbleProgress * 26);
      if (at)
        this.darts[index]?.setPose(fins, toStage(at), LANDED_POSE.scale, LANDED_POSE.rotation + 0.14 * index + wobble);
    });
    const nextDart = phase === 'aiming' ? this.darts[turn.darts.length] : undefined;
    if (nextDart) this.drawNextDart(nextDart, fins, snapshot, frame);
    this.drawCrosshair(snapshot, frame);
  }

  private drawNextDart(dart: DartSprite, fins: Texture, { turn }: Snapshot, { matchMs, deltaMs }: Frame): void {
    const { flight, hold, darts } = turn;
    if (flight) {
      const flightProgress = clamp((matchMs - flight.shownAtMs) / FLIGHT_MS);
      const easedProgress = lerp(flightProgress, easeOut(flightProgress), 0.6);
      const to = toStage(flight.to);
      const x = lerp(HELD_POSE.x, to.x, easedProgress);
      const y = lerp(HELD_POSE.y, to.y, easedProgress) - 4 * ARC_HEIGHT * flightProgress * (1 - flightProgress);
      const rotation = lerp(HELD_POSE.rotation, LANDED_POSE.rotation + 0.14 * darts.length, easedProgress);
      return dart.setPose(fins, { x, y }, lerp(HELD_POSE.scale, LANDED_POSE.scale, easedProgress), rotation);
    }
    const targetPullbackRatio = hold ? 0.25 - 2 * clamp(hold.armSwing, -0.3, 0.3) : 0;
    this.pullbackRatio = approach(this.pullbackRatio, targetPullbackRatio, deltaMs, 45);
    const raiseProgress = easeOut((matchMs - (darts[darts.length - 1]?.landedAtMs ?? turn.opensAtMs)) / 300);
    const pullbackOffset = 90 * this.pullbackRatio + 260 * (1 - raiseProgress);
    const position = { x: HELD_POSE.x + pullbackOffset / 2, y: HELD_POSE.y + pullbackOffset };
    dart.setPose(fins, position, HELD_POSE.scale + 0.3 * this.pullbackRatio, HELD_POSE.rotation);
  }

  private drawCrosshair(snapshot: Snapshot, { matchMs, deltaMs }: Frame): void {
    const { hold, flight } = snapshot.turn;
    const { seat, aim, hasSway } = getCurrentThrower(snapshot);
    const { crosshair } = this;
    crosshair.visible = snapshot.phase === 'aiming' && !flight;
    crosshair.texture = getCrosshairTexture(this.scene.paint, seat);
    // Pointer positions arrive at 30 Hz at most, so interpolate between them.
    const target = toStage(hold?.aim ?? (hasSway ? applySway(aim, matchMs) : aim));
    crosshair.position.set(approach(crosshair.x, target.x, deltaMs, 22), approach(crosshair.y, target.y, deltaMs, 22));
    crosshair.scale.set(approach(crosshair.scale.x, hold ? 0.7 : 1, deltaMs, 40));
  }
}
