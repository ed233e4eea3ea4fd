import { BODY_VIEW_BOX, createBodySvg } from '@swingcast/shared/character';
import { t } from '@swingcast/shared/language';
import { CHARACTER_COLOURS, getCharacterLook, type PictureWidget } from '@swingcast/shared/pad';

const WIDTH = 1500;
const MARGIN = 50;
const TOP_ROW_COUNT = 3;
const CONFETTI_COUNT = 70;
/** In pixels. `floorY` is where the characters stand, above a plate with their name. */
const TOP_ROW = { floorY: 800, figureWidth: 330, winnerWidth: 450, cellWidth: 460, plateHeight: 230, fontSize: 56 };
const BOTTOM_ROW = { floorY: 1370, figureWidth: 240, winnerWidth: 240, cellWidth: 280, plateHeight: 160, fontSize: 38 };

type Person = PictureWidget['people'][number];
type Row = typeof TOP_ROW;

function loadFigure({ character, isWinner }: Person, width: number): Promise<HTMLImageElement> {
  const size = `width="${width}" height="${(width * BODY_VIEW_BOX.height) / BODY_VIEW_BOX.width}"`;
  const svg = createBodySvg(character, { animation: isWinner ? 'cheer' : 'idle', expression: 'happy', isStill: true });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace('<svg', `<svg ${size}`))}`;
  return new Promise((resolve, reject) => Object.assign(image, { onload: () => resolve(image), onerror: reject }));
}

function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  style: { x: number; y: number; size: number; colour: string; maxWidth: number },
): void {
  const setFont = (size: number): string => (context.font = `600 ${size}px Fredoka, sans-serif`);
  setFont(style.size);
  setFont(style.size * Math.min(1, style.maxWidth / context.measureText(text).width));
  context.fillStyle = style.colour;
  context.fillText(text, style.x, style.y);
}

function drawBackground(context: CanvasRenderingContext2D): void {
  const gradient = context.createRadialGradient(WIDTH / 2, 560, 0, WIDTH / 2, 560, 1100);
  gradient.addColorStop(0, '#4b2db5');
  gradient.addColorStop(1, '#0d0a24');
  context.fillStyle = gradient;
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  for (let index = 0; index < CONFETTI_COUNT; index += 1) {
    context.save();
    context.translate((index * 373) % WIDTH, 250 + ((index * index * 61) % 520));
    context.rotate(index);
    context.fillStyle = CHARACTER_COLOURS[index % CHARACTER_COLOURS.length]?.colour ?? '#fff';
    context.fillRect(0, 0, 12, 22);
    context.restore();
  }
}

async function drawRow(context: CanvasRenderingContext2D, people: Person[], row: Row): Promise<void> {
  const { floorY, cellWidth, plateHeight, fontSize } = row;
  for (const [index, person] of people.entries()) {
    const x = WIDTH / 2 + cellWidth * (index - (people.length - 1) / 2);
    const { colour, shade } = getCharacterLook(person.character);
    const plateWidth = cellWidth - 14;
    context.fillStyle = shade;
    context.fillRect(x - plateWidth / 2, floorY, plateWidth, plateHeight);
    context.fillStyle = colour;
    context.fillRect(x - plateWidth / 2, floorY, plateWidth, 12);
    const figure = await loadFigure(person, person.isWinner ? row.winnerWidth : row.figureWidth);
    context.drawImage(figure, x - figure.width / 2, floorY + 8 - figure.height);
    const lines = [
      [person.name, 1, '#fff'],
      [t(person.standing), 0.75, '#fff'],
      [t(person.award), 0.8, '#ffd23f'],
    ] as const;
    lines.forEach(([text, scale, lineColour], lineIndex) => {
      const y = floorY + plateHeight * (0.35 + 0.26 * lineIndex);
      drawText(context, text, { x, y, size: fontSize * scale, colour: lineColour, maxWidth: plateWidth - 24 });
    });
  }
}

/** Draws the first three people in a top row, with the first in the middle, and any others below. Returns a PNG. */
export async function drawPicture({ title, note, people }: PictureWidget): Promise<Blob> {
  const lastRow = people.length > TOP_ROW_COUNT ? BOTTOM_ROW : TOP_ROW;
  const height = lastRow.floorY + lastRow.plateHeight + MARGIN;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('canvas.getContext("2d") returned null');
  context.textAlign = 'center';
  drawBackground(context);
  const centre = { x: WIDTH / 2, maxWidth: WIDTH - 2 * MARGIN };
  drawText(context, t(note), { ...centre, y: 95, size: 48, colour: '#ff9f43' });
  drawText(context, t(title), { ...centre, y: 200, size: 96, colour: '#fff' });
  await drawRow(
    context,
    [1, 0, 2].flatMap((index) => people[index] ?? []),
    TOP_ROW,
  );
  await drawRow(context, people.slice(TOP_ROW_COUNT), BOTTOM_ROW);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('canvas.toBlob() returned null');
  return blob;
}
