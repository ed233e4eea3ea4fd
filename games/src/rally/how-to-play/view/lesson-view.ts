import { COLOURS, SAFE, type Setup } from 'swingcast/sdk';
import { centred, Label, panelTexture, type Scene, type View } from 'swingcast/sdk/view';
import { msg } from '../../messages.ts';
import { createRallyView } from '../../view/rally-view.ts';
import { type LessonEvent, type LessonSnapshot, selectCaption } from '../demonstration.ts';
import { createDemoSetup, LESSONS } from '../lessons.ts';
import { PhoneDemo } from './phone-demo.ts';

const ALL_BONUS_OPTIONS = { spin: true, copyCat: true, specialSquares: true, powerOutage: true };

/** The Rally view, plus a caption and two phone animations between the players' cards. */
export function createLessonView(scene: Scene, { players }: Setup): View<LessonSnapshot, LessonEvent> {
  const { root, paint } = scene;
  const rallyView = createRallyView(scene, createDemoSetup(ALL_BONUS_OPTIONS), { tips: false });
  const counterLabel = new Label('', { size: 30, anchorX: 0, colour: COLOURS.muted, outline: true }).at(SAFE.left, 76);
  const titleStyle = { size: 68, anchorX: 0, colour: COLOURS.accent, outline: true, maxWidth: 590 };
  const titleLabel = new Label('', titleStyle).at(SAFE.left - 4, 136);
  const captionLabel = new Label('', { size: 34, wrapWidth: 530 }).at(960, 752);
  const phoneDemo = new PhoneDemo(paint, 960, 896);
  const panel = centred(panelTexture(paint, 568, 308, COLOURS.accent), 960, 836);
  root.addChild(panel, counterLabel, titleLabel, captionLabel, phoneDemo);

  return {
    draw(lesson, frame) {
      rallyView.draw(lesson.rally, { ...frame, pose: () => null });
      const progress = { lesson: lesson.index + 1, lessons: LESSONS.length };
      counterLabel.show(msg('How to play · {lesson} of {lessons}', progress));
      titleLabel.show(lesson.title);
      captionLabel.show(selectCaption(lesson, players));
      phoneDemo.draw(lesson, frame);
    },
    react(event) {
      if (event.type !== 'caption-changed') rallyView.react?.(event);
    },
  };
}
