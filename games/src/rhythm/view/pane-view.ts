import { approach, type Player, type Setup } from 'swingcast/sdk';
import { type Frame, Pen, type Scene } from 'swingcast/sdk/view';
import { buildSeatCourse, type Content, type Course } from '../course.ts';
import type { RiderSnapshot } from '../rules/snapshot.ts';
import type { RhythmEvent } from '../rules/state.ts';
import { Background } from './background.ts';
import { Camera } from './camera.ts';
import { Dancer } from './dancer.ts';
import { Feedback } from './feedback.ts';
import { Hud } from './hud.ts';
import type { Pane } from './layout.ts';
import { NotesView } from './notes.ts';
import type { FrameState, RenderContext } from './render-context.ts';
import { RiderFigure } from './rider.ts';
import { drawScenery } from './scenery.ts';
import { drawTrack } from './track.ts';

/** Nothing may flash more than three times a second. */
const MIN_PULSE_INTERVAL_MS = 340;

/** One player's view of the rail. */
export class PaneView {
  private readonly course: Course;
  private readonly context: RenderContext;
  private readonly background: Background;
  private readonly notes: NotesView;
  private readonly figure: RiderFigure;
  private readonly feedback: Feedback;
  private readonly dancer: Dancer;
  private readonly hud: Hud;
  private pulseIntervalMs = MIN_PULSE_INTERVAL_MS;
  private fever = 0;
  private trance = 0;
  private readonly setup: Setup<Content>;

  constructor(scene: Scene, pane: Pane, setup: Setup<Content>, player: Player) {
    this.setup = setup;
    this.course = buildSeatCourse(setup, player.seat);
    const { level, notes, clock } = this.course;
    const { lookAhead, cameraRotation } = setup.options;
    const camera = new Camera(level, pane, {
      lookAheadBeats: Number(lookAhead),
      rotatesWithRail: cameraRotation === true,
      reducedMotion: scene.calm,
    });
    this.context = { scene, pane, camera, pen: new Pen(pane) };
    this.background = new Background(scene.paint, pane, level.events, clock);
    this.notes = new NotesView(this.context, notes);
    this.figure = new RiderFigure(this.context, player);
    this.feedback = new Feedback(this.context);
    this.dancer = new Dancer(this.context, player);
    this.hud = new Hud(this.context, player);
    // Far notes are below the HUD, so that the score stays legible. Near notes are above everything, for visibility.
    scene.root.addChild(this.background.layer, this.context.pen.layer, this.dancer.sprite, this.notes.farLayer);
    scene.root.addChild(this.hud.layer, this.figure.layer, this.feedback.layer, this.notes.nearLayer);
  }

  handleEvent(event: RhythmEvent): void {
    if (event.type === 'note-hit') this.figure.startBounce();
    this.dancer.handleEvent(event);
    this.feedback.handleEvent(event);
  }

  draw(rider: RiderSnapshot, frame: Frame, isLeader: boolean): void {
    const frameState = this.advanceFrame(rider, frame);
    this.context.pen.clear();
    const sectionColour = this.background.draw(frameState);
    drawScenery(this.context, frameState, sectionColour);
    drawTrack(this.context, frameState, sectionColour);
    this.notes.draw(frameState);
    this.figure.draw(frameState, this.notes.heldNote);
    this.feedback.draw(frameState, this.notes.heldNote);
    this.dancer.draw(frameState, this.pulseIntervalMs);
    this.hud.draw(frameState, isLeader);
  }

  private advanceFrame(rider: RiderSnapshot, { matchMs, deltaMs }: Frame): FrameState {
    const { camera, scene } = this.context;
    const { clock } = this.course;
    const displayMs = matchMs + this.setup.lags.screenLagMs;
    const beat = clock.msToBeat(displayMs);
    camera.update(beat, deltaMs);
    this.fever = approach(this.fever, rider.tier === 'normal' ? 0 : 1, deltaMs, 160);
    this.trance = approach(this.trance, rider.tier === 'trance' ? 1 : 0, deltaMs, 160);

    const beatMs = clock.beatToMs(Math.floor(beat) + 1) - clock.beatToMs(Math.floor(beat));
    const beatsPerPulse = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_PULSE_INTERVAL_MS / beatMs)));
    this.pulseIntervalMs = beatMs * beatsPerPulse;
    const sceneryBeat = scene.calm ? 0.5 : beat / beatsPerPulse;
    const pulse = scene.calm ? 0 : (1 - (sceneryBeat - Math.floor(sceneryBeat))) ** 3;
    const riderPosition = camera.getPosition(beat);
    const { fever, trance } = this;
    return { rider, displayMs, beat, deltaMs, riderPosition, pulse, sceneryBeat, fever, trance };
  }
}
