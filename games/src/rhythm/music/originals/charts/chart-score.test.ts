import { perform } from '@swingcast/sdk/audio/notation/perform';
import { describe, expect, it, vi } from 'vitest';
import {
  DIFFICULTIES,
  findUnplayableNotes,
  getNoteLength,
  MIN_GAP_MS,
  readChart,
  REQUIRED_HANDS,
} from '../../chart/index.ts';
import { SONGS } from '../originals.fixture.ts';

vi.mock('@swingcast/sdk/audio/synth', () => ({
  loadTrack: () => Promise.reject(new Error('a chart must not need audio')),
}));

const EASY_TYPES = ['tap', 'hold', 'ad-lib'];
const NORMAL_TYPES = [...EASY_TYPES, 'slide', 'critical'];
const HARD_TYPES = [...NORMAL_TYPES, 'scratch', 'beat', 'slide-hold'];
const EXPECTED_RULES = {
  easy: { grid: 1, notesPerBeat: 1, minDensityRatio: 0.75, types: EASY_TYPES },
  normal: { grid: 1 / 2, notesPerBeat: 2, minDensityRatio: 0.7, types: NORMAL_TYPES },
  hard: { grid: 1 / 4, notesPerBeat: 4, minDensityRatio: 0.55, types: HARD_TYPES },
  expert: { grid: 1 / 4, notesPerBeat: 4, minDensityRatio: 0.55, types: Object.keys(REQUIRED_HANDS) },
};

describe.each(await Promise.all(SONGS.map(async (song) => ({ ...song, chart: await song.loadChart() }))))(
  '$title',
  ({ chart, score, bpm, durationMs }) => {
    const msPerBeat = 60_000 / bpm;
    const { sounds } = perform(score);
    const getRolesAt = (beat) => sounds.filter((sound) => sound.beat === beat).map(({ role }) => role);

    it('passes readChart unchanged after a JSON round trip', () => {
      expect(readChart(JSON.parse(JSON.stringify(chart)))).toEqual(chart);
      expect(chart.durationMs).toBe(durationMs);
    });

    it('has at least 10% more notes on each level than on the previous level', () => {
      const counts = DIFFICULTIES.map((difficulty) => chart.levels[difficulty].notes.length);
      counts.slice(1).forEach((count, previousIndex) => expect(count).toBeGreaterThan(1.1 * counts[previousIndex]));
    });

    it('has an excerpt that starts on a bar and contains a whole chorus', () => {
      const bars = perform(score).bars.slice(score.previewBar, score.previewBar + bpm / 4);
      expect(chart.previewMs + 60_000).toBeLessThan(durationMs);
      expect(chart.previewMs).toBe(score.previewBar * 4 * msPerBeat);
      expect(bars.slice(0, 3).some(({ section, place }) => section.name === 'chorus' && place === 0)).toBe(true);
    });

    describe.each(DIFFICULTIES)('on %s', (difficulty) => {
      const { notes, path } = chart.levels[difficulty];
      const { grid, notesPerBeat, minDensityRatio, types } = EXPECTED_RULES[difficulty];
      const gapsMs = notes.slice(1).map(({ beat }, previousIndex) => (beat - notes[previousIndex].beat) * msPerBeat);

      it('uses exactly the note types allowed at this difficulty', () => {
        expect(new Set(notes.map(({ type }) => type))).toEqual(new Set(types));
      });

      it('respects the grid and the minimum gap, and reaches the minimum density', () => {
        expect(notes.filter(({ beat }) => beat % grid !== 0)).toEqual([]);
        expect(Math.min(...gapsMs)).toBeGreaterThanOrEqual(Math.max(1, MIN_GAP_MS[difficulty]));
        const maxNotesPerBeat = grid * msPerBeat < MIN_GAP_MS[difficulty] ? notesPerBeat / 2 : notesPerBeat;
        expect(notes.length / (durationMs / msPerBeat) / maxNotesPerBeat).toBeGreaterThan(minDensityRatio);
      });

      it('is playable with two thumbs, with at least 180 ms before any note other than a tap or hold', () => {
        expect(findUnplayableNotes(notes, chart.timing)).toEqual([]);
        const notesWithShortGap = notes
          .slice(1)
          .filter(({ type }, previousIndex) => !['tap', 'hold'].includes(type) && gapsMs[previousIndex] < 180);
        expect(notesWithShortGap).toEqual([]);
      });

      it('starts after 2.5 to 5 s, has no gap over 2.5 s, and has a path up to durationMs', () => {
        expect(notes[0].beat * msPerBeat).toBeGreaterThanOrEqual(2500);
        expect(notes[0].beat * msPerBeat).toBeLessThan(5000);
        expect(Math.max(...gapsMs)).toBeLessThanOrEqual(2500);
        expect(path.at(-1).endBeat * msPerBeat).toBe(durationMs);
      });

      it("has at most 2% ad-libs, each on a sound with the 'secret' role", () => {
        const adLibs = notes.filter(({ type }) => type === 'ad-lib');
        expect(adLibs.length).toBeLessThanOrEqual(0.02 * notes.length);
        for (const { beat } of adLibs) expect(getRolesAt(beat)).toContain('secret');
      });

      it('starts each note on a non-backdrop sound, and ends each hold before its melody note', () => {
        expect(notes.filter(({ beat }) => getRolesAt(beat).every((role) => role === 'backdrop'))).toEqual([]);
        for (const note of notes.filter(({ type }) => type.endsWith('hold'))) {
          const melody = sounds.find(({ beat, role }) => beat === note.beat && role === 'melody');
          expect(getNoteLength(note)).toBeLessThan(melody.length);
        }
      });
    });
  },
);
