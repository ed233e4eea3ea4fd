import { COLOURS, type Drawing, type HowTo, type Options, type Player } from 'swingcast/sdk';
import { msg } from './messages.ts';
import { getRivalNumber, RIVALS, selectRival } from './rivals.ts';

/** Animation of a ball that crosses the net, bounces and is returned by the racket. */
export const RETURN_DRAWINGS: Drawing[] = [
  { path: 'M42 74v14M136 74v14', stroke: COLOURS.muted, width: 4 },
  { path: 'M32 70h116', stroke: '#2f6fe8', width: 9 },
  { path: 'M92 65V50', stroke: '#ffffff', width: 3 },
  { path: 'M140 30Q84 10 54 62Q44 42 34 38', stroke: `${COLOURS.gold}77`, width: 2 },
  {
    path: 'M0 0v-14',
    stroke: '#e8b878',
    width: 6,
    parts: [{ path: 'M0-23h.1', stroke: '#ff5470', width: 24 }],
    isEased: true,
    keys: [
      { at: 0.4, x: 20, y: 62, turnDeg: -25 },
      { at: 0.5, x: 20, y: 62, turnDeg: 0 },
      { at: 0.6, x: 20, y: 62, turnDeg: 35 },
      { at: 1, x: 20, y: 62, turnDeg: -25 },
    ],
  },
  {
    path: 'M0 0h.1',
    stroke: '#ffffff',
    width: 11,
    keys: [
      { at: 0, x: 150, y: 34 },
      { at: 0.14, x: 112, y: 26 },
      { at: 0.26, x: 78, y: 35 },
      { at: 0.37, x: 54, y: 60 },
      { at: 0.5, x: 34, y: 38 },
      { at: 0.62, x: 84, y: 28 },
      { at: 0.76, x: 128, y: 60 },
      { at: 0.9, x: 170, y: 34 },
    ],
  },
];

export function getHowTo(options: Options, players: Player[]): HowTo {
  const rival = options.mode === 'ladder' ? selectRival(options, players) : null;
  const noteValues = rival && { name: rival.name, rung: getRivalNumber(rival), rungs: RIVALS.length };
  return {
    motion: { line: msg('Swing after the bounce'), demonstrations: [{ move: 'swing', onTv: RETURN_DRAWINGS }] },
    touch: { line: msg('Tap after the bounce'), demonstrations: [{ move: 'tap', onTv: RETURN_DRAWINGS }] },
    ...(noteValues && { note: msg('Next: {name}, rival {rung} of {rungs}', noteValues) }),
  };
}
