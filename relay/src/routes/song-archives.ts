import { openPromise } from 'yauzl';

/** Audio and chart files. */
export const MUSIC_EXTENSIONS =
  'mp[23]|ogg|oga|opus|wav|flac|m4[abp]|aac|webm|aif[fc]?|wma|ape|wv|mpc|mka|dsf|spx|amr|midi?|osu|osz|sm|ssc|smzip|chart\\.json';

const MUSIC_ENTRY_PATTERN = new RegExp(`\\.(${MUSIC_EXTENSIONS})$`, 'i');
/** A song pack's backgrounds and videos may outweigh its audio. */
const ARTWORK_ENTRY_PATTERN = /\.(jpe?g|png|webp|gif|bmp|avi|mp4|mpe?g|flv)$/i;
const CHART_ENTRY_PATTERN = /\.(osu|sm|ssc|chart\.json)$/i;

/** Whether most of the zip's bytes are music. Artwork is not counted beside a chart. False if it cannot be read. */
export async function isMusicArchive(path: string): Promise<boolean> {
  const byteCounts = { music: 0, artwork: 0, other: 0 };
  let hasChart = false;
  try {
    const zipFile = await openPromise(path, { decodeStrings: false });
    for await (const { fileNameRaw, uncompressedSize } of zipFile.eachEntry()) {
      const name = fileNameRaw.toString('latin1');
      hasChart ||= CHART_ENTRY_PATTERN.test(name);
      if (MUSIC_ENTRY_PATTERN.test(name)) byteCounts.music += uncompressedSize;
      else byteCounts[ARTWORK_ENTRY_PATTERN.test(name) ? 'artwork' : 'other'] += uncompressedSize;
    }
  } catch {
    return false;
  }
  return byteCounts.music > byteCounts.other + (hasChart ? 0 : byteCounts.artwork);
}
