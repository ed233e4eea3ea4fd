import { BEATS_PER_BAR, durationMsOf, perform, type Performance, type Role, type Score } from 'swingcast/sdk';
import { type Chart, CHART_FORMAT, CHART_VERSION } from '../../chart/index.ts';
import type { Palette } from '../../rail/camera.ts';
import { generateRail } from '../../rail/generate-rail.ts';
import type { BeatEnergy } from '../../rail/rail-sections.ts';
import { chooseNotes } from './choose-notes.ts';
import { LEVEL_STYLES } from './level-styles.ts';

const LOW_ROLES: Role[] = ['kick', 'bass'];
const HIGH_ROLES: Role[] = ['melody', 'hat', 'crash', 'scratch'];
/** Loudness that one full-velocity sound adds to its beat, on top of the section's energy. */
const LOUDNESS_PER_SOUND = 0.01;

export interface SongScore<PartName extends string = string> extends Score<PartName> {
  /** Zero-based bar at which the preview and the party excerpt start. */
  previewBar: number;
  palette: Palette;
}

/** Estimated from the score, so that loading a chart does not require audio. */
function estimateBeatEnergies({ bars, sounds }: Performance): BeatEnergy[] {
  const beats = bars.flatMap(({ section }) =>
    Array.from({ length: BEATS_PER_BAR }, () => ({ bass: 0, treble: 0, loudness: section.energy })),
  );
  for (const { beat, role, velocity } of sounds) {
    const energy = beats[Math.floor(beat)];
    if (!energy) continue;
    energy.loudness += LOUDNESS_PER_SOUND * velocity;
    if (LOW_ROLES.includes(role)) energy.bass += velocity;
    if (HIGH_ROLES.includes(role)) energy.treble += velocity;
  }
  return beats;
}

export function generateChartFromScore(score: SongScore, title: string, artist: string): Chart {
  const performance = perform(score);
  const railOptions = {
    beats: estimateBeatEnergies(performance),
    boundaries: performance.bars.flatMap(({ place }, bar) => (place === 0 ? [bar * BEATS_PER_BAR] : [])),
    seed: title,
    palette: score.palette,
  };
  const levels: Chart['levels'] = {};
  for (const style of LEVEL_STYLES) {
    const rail = generateRail({ ...railOptions, beatLength: style.beatLength });
    levels[style.difficulty] = { notes: chooseNotes(performance, style, rail), path: rail.path, events: rail.events };
  }
  return {
    format: CHART_FORMAT,
    version: CHART_VERSION,
    title,
    artist,
    audio: '',
    durationMs: durationMsOf(performance),
    previewMs: score.previewBar * BEATS_PER_BAR * performance.msPerBeat,
    timing: { beatZeroMs: 0, tempos: [{ beat: 0, bpm: score.bpm }], stops: [] },
    levels,
  };
}
