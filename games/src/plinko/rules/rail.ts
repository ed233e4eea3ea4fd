import { clamp } from 'swingcast/sdk';
import { toDropX } from '../board.ts';
import { BOARD, RUSH } from '../tuning.ts';

/** Adjacent pucks in contact. `targetLeftXSum` sums, over its pucks, the leftmost x that each puck's aim implies. */
interface PuckCluster {
  puckCount: number;
  targetLeftXSum: number;
}

function getLeftX({ puckCount, targetLeftXSum }: PuckCluster): number {
  return clamp(targetLeftXSum / puckCount, -BOARD.maxDropX, BOARD.maxDropX - (puckCount - 1) * RUSH.railGap);
}

const areOverlapping = (left: PuckCluster, right: PuckCluster): boolean =>
  getLeftX(left) + left.puckCount * RUSH.railGap > getLeftX(right);

function mergeCluster(clusters: PuckCluster[], right: PuckCluster): PuckCluster[] {
  const left = clusters[clusters.length - 1];
  if (!left || !areOverlapping(left, right)) return [...clusters, right];
  const targetLeftXSum = left.targetLeftXSum + right.targetLeftXSum - right.puckCount * left.puckCount * RUSH.railGap;
  return mergeCluster(clusters.slice(0, -1), { puckCount: left.puckCount + right.puckCount, targetLeftXSum });
}

/** Returns the x of each aim. Overlapping pucks are displaced equally, and of equal aims the first is leftmost. */
export function computeRailPositions(aims: number[]): number[] {
  const sortedAims = aims.map((aim, index) => ({ aim, index })).sort((a, b) => a.aim - b.aim || a.index - b.index);
  const singlePuckClusters = sortedAims.map(({ aim }) => ({ puckCount: 1, targetLeftXSum: toDropX(aim) }));
  const clusters = singlePuckClusters.reduce(mergeCluster, []);
  const xs = clusters.flatMap((cluster) =>
    Array.from({ length: cluster.puckCount }, (_, offset) => getLeftX(cluster) + offset * RUSH.railGap),
  );
  return aims.map((_, index) => xs[sortedAims.findIndex((entry) => entry.index === index)] ?? 0);
}
