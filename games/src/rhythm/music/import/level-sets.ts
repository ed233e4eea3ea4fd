import { clamp, joined, type Text } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { DIFFICULTIES, type Difficulty } from '../chart/index.ts';
import type { ImportedChart } from './imported-song.ts';

/** Up to four charts that form the levels of one song. */
interface LevelSet {
  /** Distinguishes it from the file's other sets; empty for the main set. */
  label: Text;
  levels: Map<ImportedChart, Difficulty>;
}

const getDifficultyRank = ({ likeness }: ImportedChart): number => DIFFICULTIES.indexOf(likeness);

/** Assigns each chart its closest difficulty, moving up, or else down, if that is already assigned. */
function assignDifficulties(charts: ImportedChart[]): Map<ImportedChart, Difficulty> {
  let minFreeRank = 0;
  const entries = charts.map((chart, index): [ImportedChart, Difficulty] => {
    const rank = clamp(getDifficultyRank(chart), minFreeRank, DIFFICULTIES.length - charts.length + index);
    minFreeRank = rank + 1;
    return [chart, DIFFICULTIES[rank] ?? 'expert'];
  });
  return new Map(entries);
}

/** Returns a plain string if all `parts` are strings, so that user text is not marked for translation. */
function joinTextParts(parts: Text[], separator: string): Text {
  return parts.every((part) => typeof part === 'string') ? parts.join(separator) : joined(parts, separator);
}

export const formatLabelledTitle = (title: Text, label: Text): Text =>
  label ? joinTextParts([title, ' (', label, ')'], '') : title;

/** Assigns every chart to a set. Charts of another style, or beyond the first four, form additional songs. */
export function groupIntoLevelSets(charts: ImportedChart[]): LevelSet[] {
  const styles = [...new Set(charts.map(({ style }) => style))];
  styles.sort((a, b) => Number(b === 'dance-single') - Number(a === 'dance-single'));
  return styles.flatMap((style, styleIndex) => {
    const sortedCharts = charts
      .filter((chart) => chart.style === style)
      .sort((a, b) => getDifficultyRank(a) - getDifficultyRank(b) || a.notes.length - b.notes.length);
    return Array.from({ length: Math.ceil(sortedCharts.length / DIFFICULTIES.length) }, (_, setIndex) => {
      const setCharts = sortedCharts.slice(setIndex * DIFFICULTIES.length, (setIndex + 1) * DIFFICULTIES.length);
      const setName = setCharts[0]?.name || msg('set {number} // of a song’s charts', { number: setIndex + 1 });
      const labelParts = [styleIndex > 0 ? style : '', setIndex > 0 ? setName : ''];
      return { label: joinTextParts(labelParts.filter(Boolean), ', '), levels: assignDifficulties(setCharts) };
    });
  });
}
