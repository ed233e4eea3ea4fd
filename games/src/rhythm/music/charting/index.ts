import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import type { Analysis } from '../analysis/index.ts';
import { groupBy } from '../analysis/statistics.ts';
import {
  ALLOWED_NOTE_TYPES,
  createBeatClock,
  DIFFICULTIES,
  type Difficulty,
  type Level,
  MIN_GAP_MS,
} from '../chart/index.ts';
import { generateRail, type Rail } from '../rail/generate-rail.ts';
import { LEVEL_RULES, type NoteSlot, PhraseDraft } from './draft.ts';
import { filterByMinGap, findNoteCandidates, type NoteCandidate, rankOnGrid } from './note-candidates.ts';
import { assignAdLibs, assignNoteTypes } from './note-types.ts';

const MIN_RELEASE_MS = 125;

/** The seed depends only on the audio, so a renamed file gets the same rail. */
export function generateLevelRail(structure: Pick<Analysis, 'beatLevels' | 'sections'>, difficulty: Difficulty): Rail {
  const beats = structure.beatLevels;
  const boundaries = structure.sections.map(({ startBeat }) => startBeat);
  return generateRail({ beats, boundaries, seed: beats.length, beatLength: LEVEL_RULES[difficulty].beatLength });
}

const groupByPhrase = <T extends NoteCandidate>(candidates: T[]): Map<number, T[]> =>
  groupBy(candidates, ({ phrase }) => phrase);

function generateLevel(analysis: Analysis, candidates: NoteCandidate[], difficulty: Difficulty): Level {
  const clock = createBeatClock(analysis.timing);
  const rules = LEVEL_RULES[difficulty];
  const gapMs = MIN_GAP_MS[difficulty];
  const rail = generateLevelRail(analysis, difficulty);
  const releaseMs = Math.max(MIN_RELEASE_MS, gapMs / 2);
  const phrases = [...groupByPhrase(filterByMinGap(rankOnGrid(candidates, rules.division), gapMs))];
  const candidatesByPhrase = groupByPhrase(candidates);
  const slots: NoteSlot[] = [];
  let freeFromMs = -Infinity;
  phrases.forEach(([phrase, phraseCandidates], index) => {
    const nextNoteMs = phrases[index + 1]?.[1][0]?.atMs ?? analysis.durationMs + releaseMs;
    const onsetsMs = (candidatesByPhrase.get(phrase) ?? []).map(({ atMs }) => atMs);
    const bounds = { freeFromMs, nextNoteMs, lastBeat: analysis.audibleBeats.lastBeat };
    const context = { rules, allowedTypes: ALLOWED_NOTE_TYPES[difficulty], clock, rail, releaseMs, onsetsMs };
    const draft = new PhraseDraft(phraseCandidates, context, bounds);
    assignNoteTypes(draft);
    freeFromMs = draft.getBusyUntilMs();
    slots.push(...draft.slots.filter(({ note }) => note));
  });
  assignAdLibs(slots);
  const notes = slots.flatMap(({ note }) => (note ? [note] : []));
  if (notes.length === 0) throw new TextError(msg('no beat was found in the audio'));
  return { notes, path: rail.path, events: rail.events };
}

export function generateLevels(analysis: Analysis): Record<Difficulty, Level> {
  const candidates = findNoteCandidates(analysis, createBeatClock(analysis.timing));
  const levels = DIFFICULTIES.map((difficulty) => [difficulty, generateLevel(analysis, candidates, difficulty)]);
  return Object.fromEntries(levels) as Record<Difficulty, Level>;
}
