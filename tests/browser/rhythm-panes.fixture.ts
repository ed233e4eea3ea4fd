// Rhythm Rail paints its text into textures instead of labels, so its layout needs a separate check. These run in the
// page.

/** Annotates each canvas with the text painted on it and that text's glyph bounds. */
export function annotateCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, maxWidth) {
    if (maxWidth !== undefined) {
      const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = this.measureText(text);
      this.canvas.paintedText = {
        text,
        // The texture's vertical centre is at 0.
        offsetY: y + (actualBoundingBoxDescent - actualBoundingBoxAscent) / 2,
        width: Math.min(width, maxWidth),
        height: actualBoundingBoxAscent + actualBoundingBoxDescent,
      };
    }
    fillText.call(this, text, x, y, maxWidth);
  };
}

/**
 * Rebuilds and freezes the view at `matchMs`, with `rider` merged into every rider and `events` emitted for every seat.
 * Returns each visible text with its box on the stage.
 */
export function freezeView({ matchMs, rider = {}, events = [] }) {
  const { media, tv } = document.querySelector('tv-page');
  const { stage } = media.presenter;
  const { riders } = tv.session.match.match.snapshot;
  const snapshot = { riders: riders.map((baseRider) => window.assignExisting({ ...baseRider }, rider)) };
  const createFrame = (deltaMs) => ({ matchMs, pageMs: performance.now(), deltaMs, pose: () => null });
  window.assignExisting(media.presenter, { draw() {} });
  stage.activeScene.rebuild();
  // Let the camera settle, then let the callouts finish their entry animation.
  for (let frameIndex = 0; frameIndex < 10; frameIndex += 1) stage.update(snapshot, createFrame(100));
  for (const { seat } of riders) for (const event of events) stage.handleEvent({ ...event, seat });
  for (const deltaMs of [150, 0]) stage.update(snapshot, createFrame(deltaMs));
  window.drawFrozenView = () => stage.draw(snapshot, createFrame(0));

  function collectTextBoxes(node) {
    if (!node.visible || node.alpha < 0.5) return [];
    const paintedText = node.texture?.source?.resource?.paintedText;
    if (!paintedText && !node.text) return node.children.flatMap(collectTextBoxes);
    const { x, y, width, height } = node.getBounds();
    const scale = height / node.getLocalBounds().height;
    const glyphBox = paintedText ?? { text: node.text, width: width / scale, height: 0.7 * node.style.fontSize };
    const centre = { x: x + width / 2, y: y + height / 2 + scale * (paintedText?.offsetY ?? 0) };
    return [{ text: glyphBox.text, ...centre, width: scale * glyphBox.width, height: scale * glyphBox.height }];
  }
  return collectTextBoxes(stage.activeScene.world.children[0]);
}
