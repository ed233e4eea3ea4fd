import { html, svg, type TemplateResult } from 'lit';
import type { Text } from 'swingcast/sdk';
import {
  type ButtonItem,
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type LibraryHost,
  type MenuScreen,
  t,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import { DIFFICULTIES, type Difficulty } from '../music/chart/index.ts';
import { addTap, type BeatEditor, computeTappedBpm, type Corrections } from '../music/library/index.ts';
import { getDisplayTitle } from '../music/song.ts';
import { JobRunner } from './job-runner.ts';
import { formatTempo } from './tiles.ts';

const WAVEFORM = { width: 900, height: 180, bars: 180 };
const HINT_TEXT = msg('The click should fall where you would nod.');
/** Each caption is displayed below its note count. */
const NOTE_CAPTIONS: Record<Difficulty, Text> = {
  easy: msg('easy notes'),
  normal: msg('normal notes'),
  hard: msg('hard notes'),
  expert: msg('expert notes'),
};

/** Renders a few seconds of the waveform, with a line on each beat. */
function renderWaveform(editor: BeatEditor): TemplateResult {
  const { width, height, bars } = WAVEFORM;
  const { levels, beats } = editor.computeWaveform(bars);
  const barPaths = levels.map((level, bar) => {
    const x = ((bar + 0.5) * width) / bars;
    return `M${x} ${height / 2 - 1 - 0.4 * height * level}v${2 + 0.8 * height * level}`;
  });
  const beatPaths = beats.map((fraction) => `M${fraction * width} 0v${height}`);
  return html`<svg
    class="music-sketch"
    viewBox="0 0 ${width} ${height}"
    role="img"
    aria-label=${t(msg('The sound, with a line on each beat'))}
  >
    ${svg`<path class="sound" d=${barPaths.join('')} /><path class="beats" d=${beatPaths.join('')} />`}
  </svg>`;
}

function renderNoteCounts({ chart }: BeatEditor): TemplateResult {
  return html`<ul class="music-levels">
    ${DIFFICULTIES.map((difficulty) => html`<li><strong>${chart.levels[difficulty]?.notes.length}</strong> ${t(NOTE_CAPTIONS[difficulty])}</li>`)}
  </ul>`;
}

type ItemStyle = Partial<ButtonItem>;
type TempoHandler = (bpm: number) => Promise<void>;

/** Plays the music without the click, which would bias the taps. */
function createTapTempoScreen(host: LibraryHost, editor: BeatEditor, applyTempo: TempoHandler): MenuScreen {
  let tapsMs: number[] = [];
  const recordTap = (timestampMs = host.getNowMs()): unknown => (tapsMs = addTap(tapsMs, timestampMs));
  const getStatusText = (): Text => {
    const bpm = computeTappedBpm(tapsMs);
    if (bpm) return formatTempo(bpm);
    return tapsMs.length > 0 ? msg('Keep going // tapping the tempo') : msg('Ready // for the tempo to be tapped');
  };
  return {
    title: msg('Tap the tempo'),
    renderBody: () =>
      html`<div class="music-card">
        <p class="music-tempo" role="status">${t(getStatusText())}</p>
        <p>${t(msg('Tap along with the beat, about eight times. Close is good enough.'))}</p>
      </div>`,
    getHeaderWidgets: () => [createHeadingWidget(getStatusText())],
    getItems() {
      const bpm = computeTappedBpm(tapsMs);
      const acceptTempo = async (): Promise<void> => {
        host.closeScreen();
        if (bpm) await applyTempo(bpm);
      };
      return [
        createButtonItem('tap', msg('Tap // a button, on each beat'), recordTap, { tone: 'primary', icon: 'touch' }),
        createButtonItem('use', msg('Use this tempo'), acceptTempo, { icon: 'check', disabled: !bpm }),
        createBackItem(host),
      ];
    },
    getMusic: () => ({ key: `tap ${editor.entry.id}`, load: async () => editor.getPreviewTrack() }),
  };
}

export function createBeatEditorScreen(
  host: LibraryHost,
  editor: BeatEditor,
  onSaved: () => Promise<void>,
): MenuScreen {
  const job = new JobRunner(host);
  const applyCorrections = (corrections: Corrections): Promise<void> =>
    job.run(msg('Charting it again'), (taskOptions) => editor.applyCorrections(corrections, taskOptions));
  // Items are disabled, not removed, while a correction runs, so that the focus position is preserved.
  const createCorrectionItem = (id: string, label: Text, changes: Corrections | null, style: ItemStyle): ButtonItem => {
    const disabled = !changes || job.isRunning;
    return createButtonItem(id, label, () => changes && applyCorrections(changes), { ...style, disabled });
  };
  const getResetCorrections = (): Corrections | null => (Object.values(editor.corrections).some(Boolean) ? {} : null);
  const saveChanges = async (): Promise<void> => {
    await editor.save();
    await onSaved();
    host.closeScreen(screen);
    host.showNotice(msg('{title} has its new beat.', { title: getDisplayTitle(editor.entry) }));
  };
  const getTempoText = (): Text => formatTempo(Math.round(editor.entry.bpm * 10) / 10);
  const getNoteText = (): Text => (job.isRunning ? job.label : HINT_TEXT);
  const renderSummary = (): TemplateResult =>
    html`${renderNoteCounts(editor)}
      <p>${t(HINT_TEXT)}</p>`;
  const openTapTempoScreen = (): void =>
    host.openScreen(createTapTempoScreen(host, editor, (nearBpm) => applyCorrections({ nearBpm })));
  const screen: MenuScreen = {
    title: msg('Fix the beat'),
    renderBody: () =>
      html`<div class="music-card">
        <p class="big music-title">${t(getDisplayTitle(editor.entry))}</p>
        <p class="music-tempo" role="status">${t(getTempoText())}</p>
        ${renderWaveform(editor)}
        <div class="music-foot">${job.isRunning ? job.renderProgressBar() : renderSummary()}</div>
      </div>`,
    getHeaderWidgets: () => [createHeadingWidget(getTempoText()), createNoteWidget(getNoteText())],
    getItems: () => [
      createCorrectionItem('double', msg('Twice as fast'), editor.getScaledCorrections(1), {
        icon: 'next',
        help: msg('If it clicks on only every second beat.'),
      }),
      createCorrectionItem('halve', msg('Half as fast'), editor.getScaledCorrections(-1), {
        icon: 'back',
        help: msg('If it also clicks between the beats.'),
      }),
      createCorrectionItem('shift', msg('Shift half a beat'), editor.getShiftedCorrections(), {
        icon: 'expand',
        help: msg('If it clicks only between the beats.'),
      }),
      createButtonItem('tap-tempo', msg('Tap the tempo'), openTapTempoScreen, {
        icon: 'touch',
        disabled: job.isRunning,
        help: msg('If the click has nothing to do with the song.'),
      }),
      createCorrectionItem('reset', msg('Start again // undo the changes'), getResetCorrections(), {
        icon: 'again',
        help: msg('Goes back to the beat that was first found.'),
      }),
      createButtonItem('keep', msg('Keep this beat'), saveChanges, {
        icon: 'check',
        tone: 'primary',
        disabled: !editor.isChanged || job.isRunning,
      }),
      job.isRunning ? job.createCancelItem() : createBackItem(host),
    ],
    getMusic: () => ({
      key: `fix ${editor.entry.id} ${JSON.stringify(editor.corrections)}`,
      load: async () => editor.createClickPreview(),
    }),
    onClose: () => job.cancel(),
  };
  return screen;
}
