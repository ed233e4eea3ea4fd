import { Container, type Sprite, type Texture } from 'pixi.js';
import { clamp, easeOut, type Text, type Vec2 } from 'swingcast/sdk';
import { centred } from 'swingcast/sdk/view';
import type { TimedNote } from '../course.ts';
import { msg } from '../messages.ts';
import { findLastSorted, getNoteLength, type NoteType, TIME_EPSILON_MS } from '../music/chart/index.ts';
import type { NoteStatus, RiderSnapshot } from '../rules/snapshot.ts';
import { getEdgeFadeAlpha } from './layout.ts';
import { getApproachRingTexture, getNoteTexture, NOTE_RADIUS } from './note-textures.ts';
import { NOTE_COLOURS } from './palette.ts';
import type { FrameState, RenderContext } from './render-context.ts';
import { drawRibbon } from './ribbons.ts';
import { getTextTexture } from './text-textures.ts';

/** The alpha of a note spoiled by stray presses. */
const SPOILED_ALPHA = 0.3;
/** An unplayed note fades out over this time, while its verdict may still be pending. */
const FADE_OUT_MS = 260;
const APPROACH_RING_MS = 480;
const PAIR_OFFSET = 34;
const NEAR_THRESHOLD_MS = 700;

/** Shown beside the first note of each type, as instructions for new players. */
const HINTS: Partial<Record<NoteType, Text>> = {
  tap: msg('TAP'),
  hold: msg('HOLD'),
  slide: msg('FLICK'),
  'slide-hold': msg('FLICK, HOLD'),
  scratch: msg('RUB'),
  beat: msg('DRUM'),
  critical: msg('TAP BOTH'),
  'critical-hold': msg('HOLD BOTH'),
  'dual-slide': msg('FLICK BOTH'),
};

interface NoteLayout {
  index: number;
  note: TimedNote;
  /** Two simultaneous notes are offset to opposite sides of the rail. */
  lateralOffset: number;
  /** Hints alternate between the sides of the rail, so that adjacent ones do not overlap. */
  hint: { text: Text; side: number } | null;
  /** The maximum end time of this note and all earlier ones. */
  maxEndMs: number;
}

/** A pool of sprites that are reassigned on each frame. */
class SpritePool {
  readonly layer = new Container();
  private readonly sprites: Sprite[] = [];
  private usedCount = 0;

  add(texture: Texture, { x, y }: Vec2, scale: number, alpha: number): void {
    const sprite = (this.sprites[this.usedCount] ??= this.layer.addChild(centred(texture)));
    this.usedCount += 1;
    Object.assign(sprite, { texture, x, y, alpha, visible: true });
    sprite.scale.set(scale);
  }

  /** Hides the sprites that this frame did not use. */
  endFrame(): void {
    for (const sprite of this.sprites.slice(this.usedCount)) sprite.visible = false;
    this.usedCount = 0;
  }
}

function layoutNotes(notes: TimedNote[], size: number): NoteLayout[] {
  const visibleNotes = notes.map((note, index) => ({ note, index })).filter(({ note }) => note.type !== 'ad-lib');
  const seenTypes = new Set<NoteType>();
  let maxEndMs = -Infinity;
  return visibleNotes.map(({ note, index }, visibleIndex) => {
    const isPaired = (otherIndex: number): boolean =>
      Math.abs((visibleNotes[otherIndex]?.note.atMs ?? NaN) - note.atMs) < TIME_EPSILON_MS;
    const side = isPaired(visibleIndex + 1) ? 1 : isPaired(visibleIndex - 1) ? -1 : 0;
    const text = seenTypes.has(note.type) ? undefined : HINTS[note.type];
    const hint = text ? { text, side: seenTypes.size % 2 === 0 ? -1 : 1 } : null;
    seenTypes.add(note.type);
    maxEndMs = Math.max(maxEndMs, note.endMs);
    return { index, note, lateralOffset: side * PAIR_OFFSET * size, hint, maxEndMs };
  });
}

function getNoteStatus({ firstNoteIndex, noteStatuses }: RiderSnapshot, index: number): NoteStatus {
  return index < firstNoteIndex ? 'hit' : (noteStatuses[index - firstNoteIndex] ?? 'open');
}

/** Draws the notes on one pane's rail. */
export class NotesView {
  private readonly nearSprites = new SpritePool();
  private readonly farSprites = new SpritePool();
  readonly nearLayer = this.nearSprites.layer;
  readonly farLayer = this.farSprites.layer;
  /** The long note that is currently held, if any. */
  heldNote: TimedNote | null = null;
  private readonly layouts: NoteLayout[];
  private readonly context: RenderContext;

  constructor(context: RenderContext, notes: TimedNote[]) {
    this.context = context;
    this.layouts = layoutNotes(notes, context.pane.size);
    // Pre-renders the textures, so that none is created during the song.
    for (const note of notes) getNoteTexture(context.scene.paint, note);
  }

  draw(frameState: FrameState): void {
    const { layouts } = this;
    const horizonBeat = frameState.beat + this.context.camera.horizonBeats;
    const lastExpiredLayout = findLastSorted(layouts, ({ maxEndMs }) => maxEndMs < frameState.displayMs - FADE_OUT_MS);
    const lastVisibleLayout = findLastSorted(layouts, ({ note }) => note.beat < horizonBeat);
    const startIndex = lastExpiredLayout ? layouts.indexOf(lastExpiredLayout) + 1 : 0;
    const endIndex = lastVisibleLayout ? layouts.indexOf(lastVisibleLayout) + 1 : 0;
    const visibleLayouts = layouts.slice(startIndex, endIndex);
    const nextLayout = visibleLayouts.find(
      ({ note, index }) => note.atMs >= frameState.displayMs && getNoteStatus(frameState.rider, index) === 'open',
    );

    this.heldNote = null;
    // Draws back to front, so that the next note is on top.
    for (const layout of visibleLayouts.reverse()) {
      this.drawTrail(layout, frameState, horizonBeat);
      const status = getNoteStatus(frameState.rider, layout.index);
      if (status === 'open' || status === 'spoiled')
        this.drawHead(layout, frameState, horizonBeat, layout === nextLayout);
    }
    this.nearSprites.endFrame();
    this.farSprites.endFrame();
  }

  private drawTrail(layout: NoteLayout, { rider, beat }: FrameState, horizonBeat: number): void {
    const { note, index, lateralOffset } = layout;
    const [fromBeat, toBeat] = [Math.max(note.beat, beat), Math.min(note.beat + getNoteLength(note), horizonBeat)];
    if (toBeat <= fromBeat) return;
    const status = getNoteStatus(rider, index);
    if (status === 'held') this.heldNote = note;
    const state = status === 'open' || status === 'held' ? status : 'missed';
    drawRibbon(this.context, { note, fromBeat, toBeat, lateralOffset, state });
  }

  private drawHead(layout: NoteLayout, frameState: FrameState, horizonBeat: number, isNext: boolean): void {
    const { note, index, lateralOffset, hint } = layout;
    const { camera, pane, scene } = this.context;
    const position = camera.getPosition(note.beat, lateralOffset);
    const dueInMs = note.atMs - frameState.displayMs;
    const fadeInProgress = easeOut(horizonBeat - note.beat);
    const baseAlpha = getNoteStatus(frameState.rider, index) === 'spoiled' ? SPOILED_ALPHA : 1;
    const edgeAlpha = getEdgeFadeAlpha(pane, position, NOTE_RADIUS * pane.size);
    const alpha = baseAlpha * fadeInProgress * clamp(1 + dueInMs / FADE_OUT_MS) * edgeAlpha;
    if (alpha <= 0) return;
    const spritePool = dueInMs < NEAR_THRESHOLD_MS ? this.nearSprites : this.farSprites;
    const scale = pane.size * (0.6 + 0.4 * fadeInProgress + 0.04 * frameState.pulse);
    spritePool.add(getNoteTexture(scene.paint, note), position, scale, alpha);
    if (isNext && dueInMs < APPROACH_RING_MS) {
      const remainingFraction = dueInMs / APPROACH_RING_MS;
      const ringTexture = getApproachRingTexture(scene.paint, NOTE_COLOURS[note.type]);
      const ringScale = pane.size * (0.45 + 0.9 * remainingFraction);
      spritePool.add(ringTexture, position, ringScale, alpha * (1 - remainingFraction));
    }
    if (hint) {
      const texture = getTextTexture(scene.paint, hint.text, 40, NOTE_COLOURS[note.type]);
      const hintOffset = 96 + 0.3 * texture.width * Math.abs(Math.sin(camera.getHeading(note.beat)));
      const hintPosition = camera.getPosition(note.beat, hint.side * hintOffset * pane.size);
      const hintAlpha = alpha * getEdgeFadeAlpha(pane, hintPosition, texture.width * 0.3 * pane.size);
      spritePool.add(texture, hintPosition, pane.size, hintAlpha);
    }
  }
}
