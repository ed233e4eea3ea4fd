/** A person's appearance. Each field is a stable ID; an ID that this version lacks is drawn as the default. */
export interface Character {
  shape: string;
  colour: string;
  eyes: string;
  mouth: string;
  /** Hair or a hat. */
  hat: string;
  outfit: string;
}

/** The parts of a character that are unique in a room. */
export type CharacterSignature = Pick<Character, 'colour' | 'shape'>;

/** The colours and shape that identify a player. */
export interface SeatLook {
  /** As `#rrggbb`. */
  colour: string;
  /** A dark shade of the colour, for panels and outlines. */
  shade: string;
  /** For screen readers, such as "circle". */
  shapeName: string;
  /** SVG path data in a 100 by 100 box. The shape distinguishes players without colour. */
  shape: string;
}

/** The colours differ in lightness as well as hue, so that they are distinguishable with any colour blindness. */
export const CHARACTER_COLOURS = [
  { id: 'red', colour: '#ff3560', shade: '#7a1f3d' },
  { id: 'blue', colour: '#83c0ff', shade: '#14467f' },
  { id: 'yellow', colour: '#ffe92e', shade: '#7a5210' },
  { id: 'green', colour: '#45f5ad', shade: '#12603f' },
  { id: 'violet', colour: '#906cff', shade: '#43289b' },
  { id: 'orange', colour: '#f19d00', shade: '#7d3708' },
  { id: 'white', colour: '#f4f5ff', shade: '#4b5070' },
  { id: 'pink', colour: '#d587b6', shade: '#7c1f6a' },
] as const;

export const CHARACTER_SHAPES = [
  { id: 'circle', path: 'M4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0z' },
  { id: 'square', path: 'M24 8h52q16 0 16 16v52q0 16-16 16H24Q8 92 8 76V24Q8 8 24 8z' },
  { id: 'triangle', path: 'M39 9q11-15 22 0Q84 40 97 76q5 16-12 16H15Q-2 92 3 76Q16 40 39 9z' },
  { id: 'diamond', path: 'M39 5q11-9 22 0l34 34q9 11 0 22L61 95q-11 9-22 0L5 61q-9-11 0-22z' },
  { id: 'hexagon', path: 'M43 3q7-4 14 0l31 18q7 4 7 12v34q0 8-7 12L57 97q-7 4-14 0L12 79q-7-4-7-12V33q0-8 7-12z' },
  { id: 'heart', path: 'M50 19C62-2 98 4 98 37q0 32-42 58q-6 4-12 0Q2 69 2 37C2 4 38-2 50 19z' },
  {
    id: 'cross',
    path: 'M38 2h24q11 0 11 11v14h14q11 0 11 11v26q0 11-11 11H73v12q0 11-11 11H38q-11 0-11-11V75H13Q2 75 2 64V38q0-11 11-11h14V13Q27 2 38 2z',
  },
  {
    id: 'star',
    path: 'M45 3q5-6 10 0l16 21 24 8q7 3 4 10L84 63v27q-1 8-9 7l-25-8-25 8q-8 1-9-7V63L1 42q-3-7 4-10l24-8z',
  },
  { id: 'ghost', path: 'M7 46a43 43 0 0 1 86 0v44q0 9-8 5l-11-6-9 6q-3 2-6 0l-9-6-9 6q-3 2-6 0l-9-6-11 6q-8 4-8-5z' },
  {
    id: 'flower',
    path: 'M31 18a19.2 19.2 0 0 1 38 0a18.8 18.8 0 0 1 18 32a18.8 18.8 0 0 1-18 32a19.2 19.2 0 0 1-38 0a18.8 18.8 0 0 1-18-32a18.8 18.8 0 0 1 18-32z',
  },
  { id: 'drop', path: 'M45 3q5-5 10 0C70 22 93 36 93 61a43 37 0 0 1-86 0C7 36 30 22 45 3z' },
  { id: 'shield', path: 'M14 6h72q9 0 9 9v31q0 37-45 52Q5 83 5 46V15q0-9 9-9z' },
] as const;

/** The maximum number of players in a match. */
export const SEAT_COUNT = 4;
/** The maximum number of members in a room. Each needs a colour. */
export const ROOM_SEAT_COUNT: number = CHARACTER_COLOURS.length;

/** The dark colour of outlines and faces. */
export const INK = '#17123a';

export function getCharacterLook(signature: CharacterSignature): SeatLook {
  const { colour, shade } = CHARACTER_COLOURS.find(({ id }) => id === signature.colour) ?? CHARACTER_COLOURS[0];
  const shape = CHARACTER_SHAPES.find(({ id }) => id === signature.shape) ?? CHARACTER_SHAPES[0];
  return { colour, shade, shapeName: shape.id, shape: shape.path };
}

/** Returns the colour and shape of a player in `seat` who has no character, as in an old replay. */
export function getDefaultSignature(seat: number): CharacterSignature {
  const colour = CHARACTER_COLOURS[seat] ?? CHARACTER_COLOURS[0];
  return { colour: colour.id, shape: (CHARACTER_SHAPES[seat] ?? CHARACTER_SHAPES[0]).id };
}
