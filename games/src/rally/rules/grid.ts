import type { Random } from 'swingcast/sdk';
import { CELLS, FREE_UPGRADES, type Line, LINES, VALUE_STEPS } from '../tuning.ts';

export interface ClearResult {
  lines: Line[];
  freeCells: number[];
  /** Points for the cleared lines and the free cells. */
  points: number;
  xClear: boolean;
}

const getTriangularNumber = (n: number): number => (n * (n + 1)) / 2;

/** One player's 3 by 3 grid. */
export class Grid {
  tier = 0;
  readonly marked = new Set<number>();
  readonly upgraded = new Set<number>();

  /** A serve scores the tier's base cell value, ignoring upgrades. */
  get serveValue(): number {
    return getTriangularNumber(this.tier + VALUE_STEPS.cell);
  }

  getCellValue(cell: number): number {
    return getTriangularNumber(this.tier + VALUE_STEPS.cell + (this.upgraded.has(cell) ? 1 : 0));
  }

  markCell(cell: number, random: Random): ClearResult {
    this.marked.add(cell);
    const lines = LINES.filter(({ cells }) => cells.every((lineCell) => this.marked.has(lineCell)));
    let points = 0;
    for (const { kind, cells } of lines) {
      points += getTriangularNumber(this.tier + VALUE_STEPS[kind]);
      for (const lineCell of cells) {
        this.marked.delete(lineCell);
        this.upgraded.add(lineCell);
      }
    }
    const untouchedCells = CELLS.filter((candidate) => !this.marked.has(candidate) && !this.upgraded.has(candidate));
    const freeCells = lines.length > 1 ? random.shuffle(untouchedCells).slice(0, FREE_UPGRADES) : [];
    for (const freeCell of freeCells) {
      points += this.getCellValue(freeCell);
      this.upgraded.add(freeCell);
    }
    return { lines, freeCells, points, xClear: lines.filter(({ kind }) => kind === 'diagonal').length === 2 };
  }

  isComplete(exemptCells: number[]): boolean {
    return CELLS.every((cell) => this.upgraded.has(cell) || exemptCells.includes(cell));
  }

  advanceTier(): void {
    this.tier += 1;
    this.marked.clear();
    this.upgraded.clear();
  }
}
