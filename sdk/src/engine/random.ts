/** A seeded generator. It uses only integer and basic arithmetic, so every JavaScript engine gives the same results. */
export interface Random {
  /** Returns a number from 0 (inclusive) to 1 (exclusive). */
  next(): number;
  /** Returns an integer from 0 to `count` - 1. */
  int(count: number): number;
  /** Returns a number from `min` (inclusive) to `max` (exclusive). */
  between(min: number, max: number): number;
  /** Returns true with the given `probability`, from 0 to 1. */
  chance(probability: number): boolean;
  /** Returns an approximately normal value, with mean 0 and standard deviation 1. */
  normal(): number;
  /** Returns a random element. Throws if `items` is empty. */
  pick<T>(items: readonly T[]): T;
  /** Returns a shuffled copy of `items`. */
  shuffle<T>(items: readonly T[]): T[];
  /** Returns an independent generator that depends only on this one's seed and `name`, not on earlier draws. */
  fork(name: string): Random;
}

function hashWord(word: number): number {
  const firstRound = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const secondRound = Math.imul(firstRound ^ (firstRound >>> 13), 0xc2b2ae35);
  return (secondRound ^ (secondRound >>> 16)) >>> 0;
}

/** Creates a generator from `seed`, for example in a test. Rules must use the generator passed to `start`. */
export function createRandom(seed: number | string): Random {
  let key = 0;
  for (const character of String(seed)) key = hashWord(key + character.charCodeAt(0) + 0x9e3779b9);
  let drawCount = 0;

  const next = (): number => hashWord(hashWord(Math.imul(++drawCount, 0x9e3779b9)) ^ key) / 2 ** 32;
  const int = (count: number): number => Math.floor(next() * count);
  return {
    next,
    int,
    between: (min, max) => min + next() * (max - min),
    chance: (probability) => next() < probability,
    normal() {
      let sum = -6;
      for (let index = 0; index < 12; index += 1) sum += next();
      return sum;
    },
    pick(items) {
      const item = items[int(items.length)];
      if (item === undefined) throw new RangeError('items must not be empty');
      return item;
    },
    shuffle(items) {
      const remainingItems = [...items];
      return items.flatMap(() => remainingItems.splice(int(remainingItems.length), 1));
    },
    fork: (name) => createRandom(`${seed}/${name}`),
  };
}
