import type { Track } from '../../engine/index.ts';
import type { Score } from '../../engine/score.ts';
import type { Arrangement } from './arrangement.ts';
import { renderBackgroundScore } from './background-layers.ts';
import { renderArrangement } from './mixer.ts';
import { SAMPLE_RATE } from './patch.ts';

export type RenderRequest = { arrangement: Arrangement } | { backgroundScore: Score };

/** Returns one track for an arrangement, and one for each layer of a background score. */
export function handleRenderRequest(request: RenderRequest): Track[] {
  if ('backgroundScore' in request) return renderBackgroundScore(request.backgroundScore);
  const { left, right } = renderArrangement(request.arrangement);
  return [{ sampleRate: SAMPLE_RATE, channels: [left, right] }];
}
