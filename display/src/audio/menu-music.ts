import type { Score } from '@swingcast/sdk/audio/notation/score';
import { loadTrack } from '@swingcast/sdk/audio/synth';
import type { Track } from '@swingcast/sdk/engine';

function loadLoop(id: string, scoreModule: Promise<{ score: Score }>): Promise<Track> {
  return loadTrack(id, async () => {
    const [{ arrange, AS_MENU_LOOP }, { score }] = await Promise.all([
      import('@swingcast/sdk/audio/notation/arrange'),
      scoreModule,
    ]);
    return arrange(score, AS_MENU_LOOP);
  });
}

export const loadMenuMusic = (): Promise<Track> => loadLoop('menu', import('./menu-score.ts'));

export const loadPodiumMusic = (): Promise<Track> => loadLoop('podium', import('./podium-score.ts'));
