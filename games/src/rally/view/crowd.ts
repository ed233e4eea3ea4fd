import { Container, Sprite, type Texture } from 'pixi.js';
import { approach, type Character, COLOURS, type Setup, STAGE_WIDTH } from 'swingcast/sdk';
import { type AnimationName, type Frame, listSpectators, paintCharacter, type Scene } from 'swingcast/sdk/view';

export const STAND_HEIGHT = 250;
/** From the back row to the front. A dark overlay of alpha `dimming` covers each row and those behind it. */
const ROWS = [
  { height: 74, pitch: 60, floorY: 128, dimming: '70' },
  { height: 90, pitch: 72, floorY: 192, dimming: '80' },
  { height: 116, pitch: 96, floorY: 262, dimming: 'b0' },
];
/** The family stands in the front row, from this distance either side of the centre, which the scoreboard covers. */
const FAMILY_OFFSET_X = 430;
const MIN_CHEER_EXCITEMENT = 0.55;

interface Spectator {
  character: Character;
  x: number;
  rowIndex: number;
  /** Alternate spectators are in different layers, which animate out of phase. */
  layerIndex: number;
  isFamily: boolean;
}

function seatSpectators(setup: Setup): Spectator[] {
  const getOffset = (x: number): number => Math.abs(Math.abs(x - STAGE_WIDTH / 2) - FAMILY_OFFSET_X);
  const positions = ROWS.flatMap(({ pitch }, rowIndex) =>
    Array.from({ length: Math.ceil(STAGE_WIDTH / pitch) }, (_, index) => ({
      x: (index + 0.5) * pitch,
      rowIndex,
      layerIndex: index % 2,
    })),
  ).sort((a, b) => b.rowIndex - a.rowIndex || getOffset(a.x) - getOffset(b.x));
  const characters = listSpectators(setup, positions.length);
  return positions.flatMap((position, index) => {
    const character = characters[index];
    return character ? { ...position, character, isFamily: index < (setup.crowd?.length ?? 0) } : [];
  });
}

function drawSpectators(context: CanvasRenderingContext2D, spectators: Spectator[], animation: AnimationName): void {
  function drawSpectator({ character, x, rowIndex }: Spectator): void {
    const { height = 0, floorY = 0 } = ROWS[rowIndex] ?? {};
    paintCharacter(context, character, { x, y: floorY, height, animation });
  }
  ROWS.forEach(({ dimming }, rowIndex) => {
    spectators.filter((spectator) => spectator.rowIndex === rowIndex && !spectator.isFamily).forEach(drawSpectator);
    context.save();
    Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: `${COLOURS.panel}${dimming}` });
    context.fillRect(0, 0, STAGE_WIDTH, STAND_HEIGHT);
    context.restore();
  });
  spectators.filter(({ isFamily }) => isFamily).forEach(drawSpectator);
}

/** The stands. The TV's profiles that are not playing are lit, and generated characters fill the other seats. */
export class Crowd extends Container {
  private readonly layers: { sprite: Sprite; idleTexture: Texture; cheerTexture: Texture }[];
  private excitement = 0;
  private readonly scene: Scene;

  constructor(scene: Scene, setup: Setup, y: number) {
    super({ y });
    this.scene = scene;
    const spectators = seatSpectators(setup);
    this.layers = [0, 1].map((layerIndex) => {
      const layerSpectators = spectators.filter((spectator) => spectator.layerIndex === layerIndex);
      const getTexture = (animation: AnimationName): Texture =>
        scene.paint(`rally crowd ${layerIndex} ${animation}`, STAGE_WIDTH, STAND_HEIGHT, (context) =>
          drawSpectators(context, layerSpectators, animation),
        );
      const idleTexture = getTexture('idle');
      return { sprite: this.addChild(new Sprite(idleTexture)), idleTexture, cheerTexture: getTexture('cheer') };
    });
  }

  /** Raises the animation's amplitude to at least `excitement`, from 0 to 1. */
  triggerCheer(excitement = 1): void {
    this.excitement = Math.max(this.excitement, excitement);
  }

  draw({ pageMs, deltaMs }: Frame): void {
    this.excitement = approach(this.excitement, 0, deltaMs, 900);
    const hopHeight = this.scene.calm ? 0 : 1.5 + 13 * this.excitement;
    this.layers.forEach(({ sprite, idleTexture, cheerTexture }, layerIndex) => {
      sprite.y = Math.round(-hopHeight * Math.abs(Math.sin(pageMs / 190 + layerIndex * 1.6)));
      sprite.texture = this.excitement > MIN_CHEER_EXCITEMENT ? cheerTexture : idleTexture;
    });
  }
}
