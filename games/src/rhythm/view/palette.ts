import { COLOURS, lerp } from 'swingcast/sdk';
import type { NoteType } from '../music/chart/index.ts';
import type { Tier } from '../tuning.ts';

export const NOTE_COLOURS: Record<NoteType, string> = {
  tap: '#35dcff',
  hold: '#46f08c',
  slide: '#ff9330',
  'slide-hold': '#b07cff',
  scratch: '#d4ff3a',
  beat: '#ff4f6d',
  critical: '#ffd83a',
  'critical-hold': '#ffb020',
  'dual-slide': '#ff5fd2',
  'ad-lib': '#ffffff',
};

export const TIER_COLOURS: Record<Tier, string> = { normal: COLOURS.muted, fever: '#ffb02e', trance: '#ff7be5' };

export const RAINBOW = ['#ff5f8f', '#ff9f43', '#ffe14d', '#5bf0a0', '#3fd8ff', '#7f8cff', '#d774ff'];

export function getRainbowColour(step: number): string {
  return RAINBOW[((Math.floor(step) % RAINBOW.length) + RAINBOW.length) % RAINBOW.length] ?? COLOURS.text;
}

const parseHexColour = (colour: string): number => parseInt(colour.slice(1), 16);

/** Builds a hex colour from `getChannel`, called with each channel's bit shift: 16 for red down to 0 for blue. */
function buildHexColour(getChannel: (shift: number) => number): string {
  const rgb = (Math.round(getChannel(16)) << 16) | (Math.round(getChannel(8)) << 8) | Math.round(getChannel(0));
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

export function blendColours(from: string, to: string, fraction: number): string {
  const [fromRgb, toRgb] = [parseHexColour(from), parseHexColour(to)];
  return buildHexColour((shift) => lerp((fromRgb >> shift) & 0xff, (toRgb >> shift) & 0xff, fraction));
}

/** Returns the nearest of 216 colours, which bounds the number of textures that a chart can create. */
export function quantizeColour(colour: string): string {
  return buildHexColour((shift) => Math.round(((parseHexColour(colour) >> shift) & 0xff) / 51) * 51);
}
