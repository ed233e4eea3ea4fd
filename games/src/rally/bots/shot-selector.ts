import type { Random } from 'swingcast/sdk';
import type { BotStyle } from '../rivals.ts';
import { type Shot, type Spin, SPINS } from '../rules/shots.ts';
import type { Ball, Board, CopyCatSnapshot, Snapshot } from '../rules/snapshot.ts';
import { BOT, CELLS, CENTRE, LINES } from '../tuning.ts';

const CORNER_CELLS = [0, 2, 6, 8];
/** Excludes side spin, which curves the ball and is reserved for aiming against an opponent. */
const VERTICAL_SPINS: Spin[] = ['top', 'back'];
const SMASH_CELLS = [7, 8];
const DRIVE_CELLS = [4, 5, 5];

const isPenalty = (board: Board, cell: number): boolean => (board.cells[cell]?.square ?? 'golden') !== 'golden';

/** Scores how much a hit on `cell` advances lines that would upgrade a cell. */
function scoreCell(board: Board, cell: number): number {
  if (board.cells[cell]?.marked) return 0;
  const cellLines = LINES.filter(({ cells }) => cells.includes(cell));
  const openLines = cellLines.filter(({ cells }) => !cells.some((index) => isPenalty(board, index)));
  return openLines.reduce((sum, { cells }) => {
    const snapshots = cells.map((index) => board.cells[index]);
    const gain = snapshots.filter((snapshot) => !snapshot?.upgraded || snapshot.square === 'golden').length;
    const progress = 1 + snapshots.filter((snapshot) => snapshot?.marked).length;
    return sum + gain * progress * progress;
  }, 0);
}

/** Selects a bot's shots. It targets lines and bonuses, with a bias towards one favourite cell and random errors. */
export class ShotSelector {
  private readonly favouriteCell: number;
  private readonly spinChance: number;
  /** Probability of ignoring a penalty square, or of repeating a shot during an outage. */
  private readonly overlookChance: number;
  private habitShotsLeft = 0;
  /** Whether to attempt an X clear, decided once per tier. */
  private tierPlan = { tier: -1, shouldAttemptXClear: false };
  private readonly seat: number;
  private readonly skill: number;
  private readonly style: BotStyle;
  private readonly random: Random;

  constructor(seat: number, skill: number, style: BotStyle, random: Random) {
    this.seat = seat;
    this.skill = skill;
    this.style = style;
    this.random = random;
    this.overlookChance = BOT.overlookChance * (1 - skill);
    this.favouriteCell = random.pick(CELLS);
    this.spinChance = random.between(0.15, 0.3 + 0.4 * skill);
  }

  selectShot({ team, ball }: Snapshot): Shot {
    const { random, skill } = this;
    const board = team?.boards.find(({ seat }) => seat === this.seat);
    const target = board ? this.selectTargetCell(board, team?.copyCat ?? null) : random.pick(this.getVersusCells(ball));
    const cell = random.chance(BOT.wrongCellChance * (1 - skill)) ? this.pickAdjacentCell(target) : target;
    return { cell, spin: this.selectSpin(team ? SPINS : VERTICAL_SPINS) };
  }

  /** Against an opponent, a skilled bot smashes high balls and drives the others. */
  private getVersusCells(ball: Ball | null): readonly number[] {
    if (this.style.cells) return this.style.cells;
    if (!ball || !this.random.chance(this.skill)) return CELLS;
    return ball.isHighBounce ? SMASH_CELLS : DRIVE_CELLS;
  }

  private selectTargetCell(board: Board, copyCat: CopyCatSnapshot | null): number {
    const { random } = this;
    const penaltyCells = CELLS.filter((cell) => isPenalty(board, cell));
    if (penaltyCells.length > 0 && random.chance(this.overlookChance)) return random.pick(CELLS);
    const safeCells: number[] = CELLS.filter((cell) => !penaltyCells.includes(cell));
    const getSafeCellsExcept = (cells: number[]): number[] => safeCells.filter((cell) => !cells.includes(cell));
    if (board.outage?.length && random.chance(this.overlookChance)) return random.pick(board.outage);
    if (board.outage) return this.selectBestCell(board, getSafeCellsExcept(board.outage));
    const target = copyCat?.follower === this.seat ? copyCat.target : null;
    const shouldCopy = copyCat?.leader === null || copyCat?.copied.length !== 0 || random.chance(0.4);
    if (target !== null && safeCells.includes(target) && shouldCopy) return target;
    if (this.consumeHabitShot() && safeCells.includes(this.favouriteCell)) return this.favouriteCell;
    const uncopiedCells = copyCat?.leader === this.seat ? getSafeCellsExcept(copyCat.copied) : [];
    return this.selectBestCell(board, uncopiedCells.length > 0 ? uncopiedCells : safeCells);
  }

  private selectBestCell(board: Board, cells: number[]): number {
    const { random } = this;
    if (this.tierPlan.tier !== board.tier)
      this.tierPlan = { tier: board.tier, shouldAttemptXClear: random.chance(0.3 * this.skill) };
    if (this.tierPlan.shouldAttemptXClear && !board.cells[CENTRE]?.marked) {
      const nextCell = [...CORNER_CELLS, CENTRE].find((cell) => !board.cells[cell]?.marked);
      if (nextCell !== undefined && cells.includes(nextCell)) return nextCell;
    }
    const noiseAmplitude = 2 + 14 * (1 - this.skill);
    const scoredCells = cells.map((cell) => ({ cell, score: scoreCell(board, cell) + noiseAmplitude * random.next() }));
    return scoredCells.reduce((best, candidate) => (candidate.score > best.score ? candidate : best)).cell;
  }

  /** Occasionally starts a run of shots on `favouriteCell`. Returns true and counts one shot while a run is active. */
  private consumeHabitShot(): boolean {
    if (this.habitShotsLeft === 0 && this.random.chance(BOT.habitChance * (1.3 - this.skill)))
      this.habitShotsLeft = 2 + this.random.int(8);
    if (this.habitShotsLeft === 0) return false;
    this.habitShotsLeft -= 1;
    return true;
  }

  private pickAdjacentCell(cell: number): number {
    const getGridDistance = (otherCell: number): number =>
      Math.abs((otherCell % 3) - (cell % 3)) + Math.abs(Math.floor(otherCell / 3) - Math.floor(cell / 3));
    return this.random.pick(CELLS.filter((candidate) => getGridDistance(candidate) === 1));
  }

  private selectSpin(choices: readonly Spin[]): Spin | null {
    const { cells, spins } = this.style;
    if (cells) return spins ? this.random.pick(spins) : null;
    return this.random.chance(this.spinChance) ? this.random.pick(choices) : null;
  }
}
