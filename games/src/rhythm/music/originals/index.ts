import { arrange, AS_SONG, loadTrack } from 'swingcast/sdk';
import type { Song } from '../song.ts';
import type { SongScore } from './charts/chart-score.ts';

type SongMetadata = Pick<Song, 'id' | 'title' | 'bpm' | 'durationMs'>;

const ARTIST = 'Swingcast';

function createBuiltInSong(metadata: SongMetadata, loadScore: () => Promise<{ score: SongScore }>): Song {
  return {
    ...metadata,
    artist: ARTIST,
    async loadChart() {
      const generatorModule = import('./charts/chart-score.ts');
      const [{ generateChartFromScore }, { score }] = await Promise.all([generatorModule, loadScore()]);
      return generateChartFromScore(score, metadata.title, ARTIST);
    },
    loadTrack: () => loadTrack(metadata.id, async () => arrange((await loadScore()).score, AS_SONG)),
  };
}

export const BUILT_IN_SONGS: Song[] = [
  createBuiltInSong(
    { id: 'neon-causeway', title: 'Neon Causeway', bpm: 120, durationMs: 112_000 },
    () => import('./scores/neon-causeway.ts'),
  ),
  createBuiltInSong(
    { id: 'pocket-money', title: 'Pocket Money', bpm: 96, durationMs: 110_000 },
    () => import('./scores/pocket-money.ts'),
  ),
  createBuiltInSong(
    { id: 'pixel-comet', title: 'Pixel Comet', bpm: 160, durationMs: 108_000 },
    () => import('./scores/pixel-comet.ts'),
  ),
];
