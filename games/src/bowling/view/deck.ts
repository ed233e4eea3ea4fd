import { Container, Sprite, type Texture } from 'pixi.js';
import { clamp, easeOut, type Vec3 } from 'swingcast/sdk';
import { centred, type Frame, glowTexture, type Paint } from 'swingcast/sdk/view';
import { FULL_RACK, getPinSpot } from '../rack.ts';
import type { LaneSnapshot, PinPose } from '../rules/snapshot.ts';
import { LANE, PIN, TURN } from '../tuning.ts';
import { getNeighbourLaneXs } from './alley.ts';
import { BallSprite } from './ball-sprite.ts';
import type { Camera } from './camera.ts';
import * as art from './pin-art.ts';

const UPRIGHT_AXIS: Vec3 = { x: 0, y: 0, z: 1 };
const PIN_SET_MS = 450;
const PIN_CLEAR_MS = 250;
/** Approximate downward slope of the camera's view of the pins. */
const VIEW_SLOPE = 0.14;
const MAX_NEIGHBOUR_LANES = 10;

/** Objects darken as they pass the deck's far edge. */
const getBrightnessAt = ({ y, z }: Vec3): number =>
  y < LANE.pitY ? 1 : clamp(1 - (y - LANE.pitY) / 0.75) * clamp(1 + z / 0.1);

/** Returns the poses of the standing pins. A new rack is lowered from behind the wall. */
function getRackPoses({ standing, phase, phaseMs }: LaneSnapshot): PinPose[] {
  const liftHeight = phase === 'waiting' ? 0.75 * (1 - easeOut(phaseMs / PIN_SET_MS)) : 0;
  const z = PIN.centreHeight + liftHeight;
  return standing.map((pin) => ({ position: { ...getPinSpot(pin), z }, axis: UPRIGHT_AXIS }));
}

type PinSprites = Record<'body' | 'shadow' | 'reflection', Sprite>;

/** The pins and the rolling ball, with shadows and reflections, drawn back to front. */
export class Deck extends Container {
  private readonly tiltTextures: Texture[];
  private readonly pins: PinSprites[];
  private readonly idleRacks: Sprite[];
  private readonly ball: BallSprite;
  private readonly ballShadow: Sprite;
  private readonly camera: Camera;

  constructor(paint: Paint, camera: Camera, seat: number) {
    super();
    this.camera = camera;
    const floorLayer = this.addChild(new Container());
    const bodyLayer = this.addChild(new Container({ sortableChildren: true }));
    const createShadow = (): Sprite => floorLayer.addChild(centred(glowTexture(paint, '#3a1808')));
    const addFloorSprite = (texture: Texture, anchorY: number): Sprite =>
      floorLayer.addChild(new Sprite({ texture, anchor: { x: 0.5, y: anchorY } }));
    this.tiltTextures = Array.from({ length: art.PIN_TILT_COUNT }, (_, index) => art.getPinTexture(paint, index));
    this.idleRacks = Array.from({ length: MAX_NEIGHBOUR_LANES }, () =>
      addFloorSprite(art.getIdleRackTexture(paint), 1),
    );
    this.pins = FULL_RACK.map(() => ({
      reflection: addFloorSprite(art.getReflectionTexture(paint), 0),
      shadow: createShadow(),
      body: bodyLayer.addChild(new Sprite({ anchor: { x: 0.5, y: art.PIN_ANCHOR_Y } })),
    }));
    this.ballShadow = createShadow();
    this.ball = bodyLayer.addChild(new BallSprite(paint, seat));
  }

  draw(lane: LaneSnapshot, ballPosition: Vec3 | null, { deltaMs }: Frame): void {
    const poses = lane.shot?.pins ?? getRackPoses(lane);
    const isClearing = lane.phase === 'called' && lane.call?.pinsLeft.length !== 0;
    const fallenAlpha = isClearing ? clamp((TURN.callMs - lane.phaseMs) / PIN_CLEAR_MS) : 1;
    this.pins.forEach((pin, index) => {
      const pose = poses[index];
      pin.body.visible = pin.shadow.visible = pin.reflection.visible = pose !== undefined;
      if (pose) this.drawPin(pin, pose, fallenAlpha);
    });
    this.drawIdleRacks();
    this.ball.visible = this.ballShadow.visible = ballPosition !== null;
    if (!ballPosition || !lane.shot) return;
    this.ball.applyRoll(lane.shot.ball.roll, deltaMs);
    this.ball.updatePosition(this.camera, ballPosition);
    this.ball.zIndex = -ballPosition.y;
    this.ball.alpha = getBrightnessAt(ballPosition) * this.camera.getEdgeAlpha(this.ball, this.ball.width / 2);
    this.positionShadow(this.ballShadow, ballPosition, 0.42);
  }

  private drawPin({ body, shadow, reflection }: PinSprites, { position, axis }: PinPose, fallenAlpha: number): void {
    const { camera } = this;
    const scale = camera.getScaleAt(position.y) / art.PIN_ART_SCALE;
    const depthTilt = clamp(axis.y - VIEW_SLOPE * axis.z, -1, 1);
    const isUpright = axis.z > 0.97;
    body.texture =
      this.tiltTextures[Math.round((Math.asin(depthTilt) / Math.PI + 0.5) * (art.PIN_TILT_COUNT - 1))] ?? body.texture;
    body.position.copyFrom(camera.project(position.x, position.y, position.z));
    body.rotation = Math.atan2(axis.x, axis.z + VIEW_SLOPE * axis.y);
    body.scale.set(scale);
    body.zIndex = -position.y;
    const halfWidth = (40 + 110 * Math.abs(axis.x)) * scale;
    body.alpha = getBrightnessAt(position) * (isUpright ? 1 : fallenAlpha) * camera.getEdgeAlpha(body, halfWidth);
    this.positionShadow(shadow, position, 0.2 + 0.25 * Math.abs(axis.x));
    shadow.alpha *= body.alpha;
    reflection.visible = isUpright && position.z < PIN.centreHeight + 0.02 && Math.abs(position.x) < LANE.halfWidth;
    reflection.position.copyFrom(camera.project(position.x, position.y));
    reflection.scale.set(scale);
  }

  private positionShadow(shadow: Sprite, { x, y, z }: Vec3, widthMetres: number): void {
    const width = widthMetres * this.camera.getScaleAt(y);
    shadow.position.copyFrom(this.camera.project(x, y));
    shadow.setSize(width, 0.26 * width);
    shadow.alpha = y < LANE.pitY && Math.abs(x) < LANE.halfWidth ? clamp(1 - 1.6 * z) : 0;
  }

  private drawIdleRacks(): void {
    const { camera } = this;
    const laneXs = getNeighbourLaneXs(camera);
    this.idleRacks.forEach((rack, index) => {
      const x = laneXs[index];
      rack.visible = x !== undefined;
      if (x === undefined) return;
      rack.position.copyFrom(camera.project(x, LANE.headPinY));
      rack.scale.set(camera.getScaleAt(LANE.headPinY) / art.RACK_ART_SCALE);
      rack.alpha = camera.getEdgeAlpha(rack, rack.width / 2);
    });
  }
}
