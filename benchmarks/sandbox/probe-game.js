// Darts, with a count of the pointer gestures in its snapshot, and a record of when each count is first drawn.
import darts from './darts/index.ts';

/** Returns the time on a clock that the page and its sandbox share. */
const getAbsoluteMs = () => performance.timeOrigin + performance.now();

function recordDraws(view) {
  const probe = (window.probe = { frameCount: 0, pictures: [] });
  const draw = view.draw.bind(view);
  let drawnCount = 0;
  view.draw = (snapshot, frame) => {
    draw(snapshot, frame);
    probe.frameCount += 1;
    if (snapshot.pointCount === drawnCount) return;
    const pointCount = (drawnCount = snapshot.pointCount);
    const recordPicture = () => probe.pictures.push({ pointCount, atMs: getAbsoluteMs() });
    // A page draws during its animation frame. A sandbox draws on a message, so it is displayed in its next one.
    if (parent === window) recordPicture();
    else requestAnimationFrame(recordPicture);
  };
  return view;
}

export default {
  ...darts,
  input(state, input, step) {
    if (input.gesture.type === 'point') state.pointCount = (state.pointCount ?? 0) + 1;
    darts.input(state, input, step);
  },
  snapshot: (state) => ({ ...darts.snapshot(state), pointCount: state.pointCount ?? 0 }),
  async loadView() {
    const createView = await darts.loadView();
    return (scene, setup) => recordDraws(createView(scene, setup));
  },
};
