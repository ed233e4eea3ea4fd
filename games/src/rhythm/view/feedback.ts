import { Container } from 'pixi.js';
import { COLOURS, type Text } from 'swingcast/sdk';
import type { TimedNote } from '../course.ts';
import { TIER_NAMES, VERDICT_NAMES } from '../labels.ts';
import { msg } from '../messages.ts';
import type { ClearType, RhythmEvent } from '../rules/state.ts';
import type { Grade } from '../tuning.ts';
import { Callout } from './callout.ts';
import { CHAIN_CORNER_WIDTH } from './hud.ts';
import { getNoteTexture } from './note-textures.ts';
import { NOTE_COLOURS, TIER_COLOURS } from './palette.ts';
import type { FrameState, RenderContext } from './render-context.ts';
import { Sparks } from './sparks.ts';
import { getTextTexture } from './text-textures.ts';

const GRADE_COLOURS: Record<Grade, string> = { great: COLOURS.gold, cool: '#45c4ff', good: COLOURS.good };
const RAY_COUNTS: Record<Grade, number> = { great: 14, cool: 8, good: 0 };
const HOLD_SPARK_INTERVAL_MS = 90;
const CLEAR_TYPE_LABELS: Record<ClearType, Text> = {
  clear: msg('CLEAR'),
  'no-miss': msg('NO MISS'),
  'full-chain': msg('FULL CHAIN'),
  perfect: msg('PERFECT'),
};

/** One pane's visual feedback: grades near the rider, and banners for FEVER, TRANCE and the finish. */
export class Feedback {
  readonly layer = new Container();
  private readonly gradeCallout: Callout;
  /** A miss is finalized late, so it has a separate position under the rider and does not cover a newer grade. */
  private readonly missCallout: Callout;
  private readonly adLibCallout: Callout;
  private readonly tierCallout: Callout;
  private readonly finishCallout: Callout;
  private readonly sparks: Sparks;
  private sparkCooldownMs = 0;
  /** Near the top of the pane, grades are drawn under the rider so that they do not cover the name. */
  private hasHeadroom = true;
  private gradeY = 0;
  private isFinishShown = false;
  private readonly context: RenderContext;

  constructor(context: RenderContext) {
    this.context = context;
    const { size, safe } = context.pane;
    const { calm } = context.scene;
    this.sparks = new Sparks(context);
    this.gradeCallout = new Callout(size, safe, 520, calm);
    this.missCallout = new Callout(size, safe, 480, calm);
    this.adLibCallout = new Callout(size, safe, 800, calm);
    const tierBounds = { left: safe.left, right: safe.right - CHAIN_CORNER_WIDTH * size };
    this.tierCallout = new Callout(size, tierBounds, 1100, calm);
    this.finishCallout = new Callout(size, safe, Infinity, calm);
    const callouts = [this.tierCallout, this.adLibCallout, this.missCallout, this.gradeCallout, this.finishCallout];
    this.layer.addChild(...callouts.map(({ layer }) => layer));
  }

  handleEvent(event: RhythmEvent): void {
    const { paint } = this.context.scene;
    if (event.type === 'note-hit') {
      this.showHit(event);
    } else if (event.type === 'note-missed') {
      const reasonTexture = event.isSpoiled ? getTextTexture(paint, msg('Too many taps'), 38, COLOURS.text) : undefined;
      this.missCallout.show(getTextTexture(paint, VERDICT_NAMES.miss, 50, COLOURS.bad), reasonTexture);
    } else if (event.type === 'tier-reached') {
      const colour = TIER_COLOURS[event.tier];
      const textColour = event.tier === 'trance' ? 'rainbow' : colour;
      this.tierCallout.show(getTextTexture(paint, TIER_NAMES[event.tier], 150, textColour));
      this.sparks.add({ colour, radius: 560, rayCount: 28, sideCount: 6 });
    }
  }

  draw(frameState: FrameState, heldNote: TimedNote | null): void {
    const { pane, scene } = this.context;
    const { riderPosition, deltaMs, rider } = frameState;
    this.hasHeadroom = riderPosition.y - pane.safe.top > 275 * pane.size;
    this.sparkCooldownMs -= deltaMs;
    if (heldNote && this.sparkCooldownMs <= 0) {
      this.sparkCooldownMs = HOLD_SPARK_INTERVAL_MS;
      this.sparks.add({ colour: NOTE_COLOURS[heldNote.type], radius: 150, rayCount: 5 });
    }
    this.sparks.draw(frameState);
    if (rider.finish && !this.isFinishShown) {
      const { clearType, rank } = rider.finish;
      this.isFinishShown = true;
      const labelColour = clearType === 'clear' ? COLOURS.gold : 'rainbow';
      const labelTexture = getTextTexture(scene.paint, CLEAR_TYPE_LABELS[clearType], 150, labelColour);
      const rankTexture = getTextTexture(scene.paint, msg('RANK {rank}', { rank }), 100, COLOURS.muted);
      this.finishCallout.show(labelTexture, rankTexture);
      if (clearType !== 'clear') scene.effects.confetti(60);
    }
    this.gradeCallout.draw(riderPosition.x, riderPosition.y + this.gradeY * pane.size, deltaMs);
    this.missCallout.draw(riderPosition.x, riderPosition.y + (this.gradeY > 0 ? 190 : 104) * pane.size, deltaMs);
    this.adLibCallout.draw(riderPosition.x, riderPosition.y + (this.gradeY > 0 ? 220 : 130) * pane.size, deltaMs);
    this.tierCallout.draw(pane.centre.x, pane.safe.bottom - 110 * pane.size, deltaMs);
    this.finishCallout.draw(pane.centre.x, pane.centre.y - 50 * pane.size, deltaMs);
  }

  private showHit({ note, grade, errorMs }: Extract<RhythmEvent, { type: 'note-hit' }>): void {
    const { paint } = this.context.scene;
    const isTwoHanded = note.startsWith('critical') || note === 'dual-slide';
    this.gradeY = this.hasHeadroom ? -136 : 106;
    const timingColour = errorMs < 0 ? '#8fd0ff' : '#ff9f8f';
    const timingTexture = getTextTexture(paint, errorMs < 0 ? msg('early') : msg('late'), 38, timingColour);
    const gradeTexture = getTextTexture(paint, VERDICT_NAMES[grade], 58, GRADE_COLOURS[grade]);
    this.gradeCallout.show(gradeTexture, grade === 'great' ? undefined : timingTexture);
    const shockWave = isTwoHanded ? { radius: 300, sideCount: 4 } : { radius: 200, sideCount: 32 };
    this.sparks.add({ colour: NOTE_COLOURS[note], rayCount: RAY_COUNTS[grade], ...shockWave });
    if (note === 'ad-lib') {
      const noteTexture = getNoteTexture(paint, { type: 'ad-lib', beat: 0 });
      this.adLibCallout.show(noteTexture, getTextTexture(paint, msg('HIDDEN NOTE'), 44, 'rainbow'));
    }
  }
}
