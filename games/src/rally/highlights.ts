import { clamp, type Cue, type Setup } from 'swingcast/sdk';
import { msg } from './messages.ts';
import { hasOpponents } from './options.ts';
import type { RallyEvent } from './rules/events.ts';
import { isSmash } from './rules/shots.ts';
import { MEDALS } from './tuning.ts';

const MIN_RALLY_SHOT_COUNT = 4;

export function getHighlightCues(event: RallyEvent, setup: Setup): Cue[] {
  if (event.type === 'ball-missed' && !event.free && event.rallyShots >= MIN_RALLY_SHOT_COUNT) {
    const title = msg('A rally of {shots} shots', { shots: event.rallyShots });
    const merit = 0.2 + (0.8 * event.rallyShots) / (event.rallyShots + MEDALS.rallyShots / 2);
    return [{ type: 'highlight', title, merit, beforeMs: 5000, afterMs: 600 }];
  }
  if (event.type === 'ball-hit' && event.isScored && isSmash(event.shot))
    return [{ type: 'highlight', title: msg('What a smash!'), seat: event.seat, merit: 0.1 + 0.3 * event.stretch }];
  if (event.type === 'tier-reached') {
    const title = msg('Tier {tier}!', { tier: event.tier });
    return [{ type: 'highlight', title, seat: event.seat, merit: 0.8 * clamp(event.tier / MEDALS.tier) }];
  }
  if (event.type === 'match-ended' && hasOpponents(setup))
    return [{ type: 'highlight', title: msg('The winning point'), seat: event.winners[0], merit: 0.3, afterMs: 800 }];
  return [];
}
