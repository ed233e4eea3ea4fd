import { REPLAY_FORMAT, REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import {
  type ButtonItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  t,
} from '@swingcast/sdk/menus';
import { type Text, TextError } from '@swingcast/shared/text';
import { html, nothing } from 'lit';
import { msg } from '../../messages.ts';
import type { ReplayPlayer } from '../../session/match/replay-player.ts';
import { renderMenu } from '../components/menu.ts';
import { renderSeatStrip } from '../components/seat-strip.ts';
import type { Screen, Ui } from '../screen.ts';

const SEEK_STEP_SECONDS = 10;
const SLOW_MOTION_SPEED = 0.4;
const HEADER_BYTES = 200;
const MAX_FILE_MEGABYTES = 100;

/** A simulated party's file contains replays, but begins with a format of its own. */
export async function isReplayFile(file: Blob): Promise<boolean> {
  const header = await file
    .slice(0, HEADER_BYTES)
    .text()
    .catch(() => '');
  return /"format"\s*:\s*"([^"]*)"/.exec(header)?.[1] === REPLAY_FORMAT;
}

export async function openReplayFile({ session }: Ui, file: Blob): Promise<void> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6)
    throw new TextError(msg('a replay file can be at most {limit} MB.', { limit: MAX_FILE_MEGABYTES }));
  const value = parseJson(await file.text(), REPLAY_STORED_FORMAT.noun);
  const replay = parseStoredFormat(REPLAY_STORED_FORMAT, value);
  session.matches.reel.stop();
  await session.matches.openReplay(replay);
}

export function createWatchReplayItem({ session: { matches } }: Ui, replayId: string): ButtonItem {
  const watchReplay = async (): Promise<unknown> => matches.openReplay(await matches.replays.load(replayId));
  return createButtonItem('watch-replay', msg('Watch replay'), watchReplay, { icon: 'play' });
}

function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function createReplayScreen(ui: Ui, player: ReplayPlayer): Screen {
  const title = msg('{game} replay', { game: player.match.game.meta.title });
  const close = (): void => ui.session.matches.closeReplay();
  const seekBy = (seconds: number): Promise<void> => player.seek(player.positionMs + 1000 * seconds);
  const isRunning = (): boolean => !player.isPaused && !player.isFinished;
  const formatFailure = (cause: Text): Text => msg('The replay stopped: {cause}', { cause });

  function togglePlayback(): unknown {
    if (isRunning()) return player.pause();
    const { isFinished } = player;
    player.play();
    return isFinished && player.seek(0);
  }

  function seekToPointer(event: MouseEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    ui.runWithErrorNotice(() => player.seek((player.endMs * (event.clientX - left)) / width));
  }

  function getItems(): MenuItem[] {
    const backItem = createButtonItem('back', msg('Back'), close, { icon: 'close', tone: 'quiet' });
    if (player.failure !== null) return [backItem];
    const isSlow = player.speed < 1;
    const toggleSpeed = (): unknown => (player.speed = isSlow ? 1 : SLOW_MOTION_SPEED);
    const playLabel = player.isFinished ? msg('Again') : msg('Play // a replay');
    const seconds = SEEK_STEP_SECONDS;
    return [
      createButtonItem('play', isRunning() ? msg('Pause') : playLabel, togglePlayback, {
        tone: 'primary',
        icon: isRunning() ? 'pause' : 'play',
      }),
      createButtonItem('rewind', msg('{seconds} s back', { seconds }), () => seekBy(-seconds), { icon: 'back' }),
      createButtonItem('forward', msg('{seconds} s on', { seconds }), () => seekBy(seconds), { icon: 'next' }),
      createButtonItem('slow', msg('Slow motion'), toggleSpeed, { icon: 'clock', selected: isSlow }),
      backItem,
    ];
  }

  return {
    title,
    layout: 'full',
    isLive: true,
    renderBody() {
      const { positionMs, endMs, failure } = player;
      const time = `${formatTime(positionMs)} / ${formatTime(endMs)}`;
      return html`<section class="replay ${isRunning() && !player.isSeeking ? 'running' : ''}">
        <div class="replay-controls">
          ${failure === null ? nothing : html`<p class="hint loud fit">${t(formatFailure(failure))}</p>`}
          <div class="timeline">
            <h1>${t(title)}</h1>
            <div class="track" role="progressbar" aria-label=${t(title)} aria-valuetext=${time} @click=${seekToPointer}>
              <span .style=${`width: ${(100 * positionMs) / Math.max(1, endMs)}%`}></span>
            </div>
            <span>${time}</span>
          </div>
          ${renderMenu(ui, getItems(), 'across')}
        </div>
        ${renderSeatStrip(ui, 'unseen')}
      </section>`;
    },
    getHeaderWidgets: () => [createHeadingWidget(title), createNoteWidget(msg('Watch the TV.'))],
    getItems,
    onBack: close,
  };
}
