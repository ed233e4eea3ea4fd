import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS, joined, nameOf, seatLook, spring, type Text } from 'swingcast/sdk';
import { centred, type Frame, Label, type Paint, roundedRect, type Scene, t } from 'swingcast/sdk/view';
import { getBucketValue, JACKPOT_BUCKET } from '../board.ts';
import { msg } from '../messages.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { describePoints, describeWinners, formatGain, formatScoreEquation } from '../text-format.ts';
import { addColourStops, fillPath, strokeNeon } from './canvas-helpers.ts';
import { CENTRE_X, getBucketColour, NEON_COLOURS } from './layout.ts';

const TEXT_WIDTH = 740;
/** The wrap width before scaling to fit. Four long names take two such lines. */
const MAX_LINE_WIDTH = 1500;

interface Announcement {
  /** Without a title, the banner is a narrow strip above the pins. */
  title?: Text;
  line: Text;
  colour: string;
  hasRays?: boolean;
}

/** Announces the round's best puck, or all tied for it, once every puck has landed, so that no fall is covered. */
function getRushAnnouncement({ phase, droppers, standings }: Snapshot): Announcement | null {
  const falls = droppers.flatMap(({ fall }) => fall ?? []).sort((a, b) => b.points - a.points);
  const [bestFall] = falls;
  if (phase !== 'summary' || !bestFall) return null;
  const bestFalls = falls.filter(({ points }) => points === bestFall.points);
  const names = bestFalls.map(({ puck }) => nameOf(standings, puck.seat));
  const line = joined([joined(names, ', '), formatGain(bestFall.points)]);
  if (bestFall.puck.bucket === JACKPOT_BUCKET)
    return { title: msg('JACKPOT!'), line, colour: COLOURS.gold, hasRays: true };
  return { line, colour: seatLook(bestFall.puck.seat).colour };
}

function describeRivals([name = '', ...otherNames]: string[]): Text {
  return otherNames.length === 0 ? name : msg('{name} v {rival}', { name, rival: describeRivals(otherNames) });
}

function getAnnouncement(snapshot: Snapshot): Announcement | null {
  const { phase, standings, leaders } = snapshot;
  const names = leaders.map((seat) => nameOf(standings, seat));
  if (phase === 'tie-break')
    return { title: msg('TIE-BREAK!'), line: describeRivals(names), colour: NEON_COLOURS.cyan };
  if (phase === 'finale' || phase === 'over') {
    const line = describePoints(Math.max(...standings.map(({ total }) => total)));
    if (names.length > 1)
      return { title: msg('DEAD HEAT!'), line: describeWinners(names), colour: COLOURS.gold, hasRays: true };
    const title = standings.length > 1 ? describeWinners(names) : msg('Game over');
    return { title, line, colour: COLOURS.gold, hasRays: true };
  }
  if (snapshot.isRush) return getRushAnnouncement(snapshot);
  const landing = snapshot.droppers[0]?.landing;
  if (!landing) return null;
  const line = formatScoreEquation(landing);
  const colour = getBucketColour(getBucketValue(landing.bucket));
  return landing.bucket === JACKPOT_BUCKET ? { line, colour, title: msg('JACKPOT!'), hasRays: true } : { line, colour };
}

function getSignTexture(paint: Paint, width: number, height: number, colour: string): Texture {
  return paint(`plinko sign ${width} ${height} ${colour}`, width + 60, height + 60, (context) => {
    const outline = roundedRect(30, 30, width, height, 36);
    const gradient = context.createLinearGradient(0, 30, 0, 30 + height);
    fillPath(context, outline, addColourStops(gradient, '#2a1766', COLOURS.night));
    strokeNeon(context, outline, colour, 6);
  });
}

function getRaysTexture(paint: Paint): Texture {
  return paint('plinko rays', 512, 512, (context) => {
    const rays = new Path2D();
    for (let rayIndex = 0; rayIndex < 32; rayIndex += 2) {
      rays.moveTo(256, 256);
      rays.arc(256, 256, 256, (rayIndex * Math.PI) / 16, ((rayIndex + 1) * Math.PI) / 16);
    }
    const gradient = context.createRadialGradient(256, 256, 0, 256, 256, 256);
    fillPath(context, rays, addColourStops(gradient, '#fff3b0', `${COLOURS.gold}aa`, `${COLOURS.accent}00`));
  });
}

/** The banner over the board, for a landing's score, a jackpot, a tie-break or the winner. */
export class Banner extends Container {
  private readonly rays: Sprite;
  private readonly sign: Sprite;
  private readonly title = new Label('', { size: 140, outline: true, maxWidth: TEXT_WIDTH }).at(0, -44);
  private readonly line = new Label('', { size: 58, maxWidth: TEXT_WIDTH - 80, wrapWidth: MAX_LINE_WIDTH });
  private displayedText = '';
  private ageMs = 0;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super({ x: CENTRE_X });
    this.scene = scene;
    this.rays = this.addChild(centred(getRaysTexture(scene.paint)));
    this.rays.scale.set(2.2);
    this.sign = this.addChild(centred(getSignTexture(scene.paint, 800, 270, COLOURS.gold)));
    this.addChild(this.title, this.line);
  }

  draw(snapshot: Snapshot, { deltaMs }: Frame): void {
    const announcement = getAnnouncement(snapshot);
    const text = announcement ? `${t(announcement.title ?? '')} ${t(announcement.line)}` : '';
    if (announcement && text !== this.displayedText) this.showAnnouncement(announcement);
    this.displayedText = text;
    this.ageMs += deltaMs;
    this.alpha = announcement ? 1 : Math.max(0, this.alpha - deltaMs / 160);
    this.visible = this.alpha > 0 && this.line.text !== '';
    if (this.scene.calm) return;
    this.scale.set(spring(this.ageMs / 650));
    this.rays.rotation = this.ageMs / 3000;
    this.title.rotation = this.rays.visible ? 0.025 * Math.sin(this.ageMs / 190) : 0;
  }

  private showAnnouncement({ title = '', line, colour, hasRays = false }: Announcement): void {
    this.ageMs = 0;
    this.y = title ? 380 : 184;
    this.rays.visible = hasRays && this.scene.detail > 0.25;
    this.sign.texture = getSignTexture(this.scene.paint, title ? 800 : 720, title ? 270 : 100, colour);
    this.title.show(title, colour);
    this.line.show(line).at(0, title ? 76 : 0);
  }
}
