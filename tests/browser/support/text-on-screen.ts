// Each function is serialized and run in a page, so it cannot reference anything outside its body.

/** Patches `fillText`, which Pixi labels and painted textures both call, so short-lived text is recorded too. */
export function recordCanvasText() {
  const TOLERANCE_PX = 2;
  const MIN_SCALE_X = 0.6;
  window.drawnTexts = new Set();
  window.canvasTextErrors = new Set();

  function recordText(context, text, x, y, maxWidth = Infinity) {
    window.drawnTexts.add(text);
    const { width, actualBoundingBoxLeft, actualBoundingBoxRight } = context.measureText(text);
    const scaleX = Math.min(1, maxWidth / width);
    const edgeXs = [-actualBoundingBoxLeft, actualBoundingBoxRight].map(
      (extent) => context.getTransform().transformPoint({ x: x + scaleX * extent, y }).x,
    );
    if (scaleX < MIN_SCALE_X) window.canvasTextErrors.add(`scaled too narrow: ${text}`);
    if (edgeXs.some((edgeX) => edgeX < -TOLERANCE_PX || edgeX > context.canvas.width + TOLERANCE_PX))
      window.canvasTextErrors.add(`clipped by its texture: ${text}`);
  }

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...coordinates) {
      // Pixi draws this string to measure a font.
      if (!/^\|?ÉqÅ?M?$/.test(text)) recordText(this, text, ...coordinates);
      fillText.call(this, text, ...coordinates);
    };
  }
}

/** Returns all DOM text, accessible names and recorded canvas text. */
export function readPageTexts() {
  const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'placeholder', 'title', 'alt', 'data-help'];
  const texts = [...document.body.querySelectorAll(':not(script, style, noscript)')].flatMap((element) => [
    [...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])).join(''),
    ...attributes.map((name) => element.getAttribute(name) ?? ''),
  ]);
  const canvasTexts = [...(window.drawnTexts ?? [])];
  window.drawnTexts?.clear();
  // The product name is split into two differently coloured elements.
  return [...texts, ...canvasTexts].map((text) => text.trim()).filter((text) => !['', 'Swing', 'cast'].includes(text));
}

/** Finds DOM text that is clipped, off screen, or overflowing its button or panel. */
export function findClippedInPage() {
  const TOLERANCE_PX = 2;
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };

  function getClippingError(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    if (width === 0 || !node.parentElement.checkVisibility({ visibilityProperty: true })) return null;
    // Intentionally hidden: screen-reader text, and ratings that scroll in and out of view.
    if (node.parentElement.closest('.unseen, .rolling')) return null;
    // A line box is taller than its glyphs.
    const toleranceY = TOLERANCE_PX + range.getClientRects()[0].height / 4;
    let scrollsX = false;
    let scrollsY = false;
    const overflowsBox = (box) =>
      (!scrollsX && Math.max(box.left - left, right - box.right) > TOLERANCE_PX) ||
      (!scrollsY && Math.max(box.top - top, bottom - box.bottom) > toleranceY);
    for (let element = node.parentElement; element !== document.body; element = element.parentElement) {
      const { overflowX, overflowY, backgroundColor, backgroundImage, position } = getComputedStyle(element);
      scrollsY ||= /auto|scroll/.test(overflowY) || element.matches('[role=log]');
      scrollsX ||= overflowX === 'scroll';
      const isPainted = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
      const box = element.getBoundingClientRect();
      // On a narrow phone, the corner button shows only its icon.
      if (overflowX !== 'visible' && box.width === 0 && box.height === 0) return null;
      if (overflowX !== 'visible' && overflowsBox(box)) return 'clipped';
      if ((isPainted || element.matches('button')) && overflowsBox(box)) return 'overflows its container';
      // An absolutely positioned badge may overhang its parent.
      if (isPainted && position === 'absolute') break;
    }
    scrollsY ||= !/hidden/.test(getComputedStyle(document.body).overflowY);
    return overflowsBox(screen) ? 'outside the viewport' : null;
  }

  const errors = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim();
    const error = text && getClippingError(walker.currentNode);
    if (error) errors.push(`${error}: ${text}`);
  }
  return errors;
}

/**
 * Finds stage labels that overflow the stage or their panel, overlap, are scaled too narrow, or are covered by the DOM.
 * Also returns the errors for text painted into textures since the last call.
 */
export function findClippedOnStage() {
  const MIN_SCALE_X = 0.6;
  const TOLERANCE = 2;
  /**
   * Sample points, as fractions of a shape's width and height. They avoid rounded corners, and some fall outside a
   * disc.
   */
  const SAMPLE_FRACTIONS = [1 / 8, 3 / 8, 5 / 8, 7 / 8];
  const stage = document.querySelector('tv-page')?.media?.presenter.stage;

  /** In back-to-front order. */
  const collectVisibleNodes = (node) =>
    !node?.visible || node.alpha < 0.5 ? [] : [node, ...node.children.flatMap(collectVisibleNodes)];
  const getBox = (node) => node.getBounds().rectangle;
  const isLabel = (node) => typeof node.text === 'string' && node.text.trim() !== '';
  const getOverlapWidth = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const getOverlapHeight = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

  function isOpaqueTexture({ source, frame }) {
    if (!(source.resource instanceof HTMLCanvasElement)) return false;
    const context = new OffscreenCanvas(SAMPLE_FRACTIONS.length, SAMPLE_FRACTIONS.length).getContext('2d');
    const sourceRect = [frame.x, frame.y, frame.width, frame.height].map((length) => length * source.resolution);
    context.imageSmoothingEnabled = false;
    context.drawImage(source.resource, ...sourceRect, 0, 0, SAMPLE_FRACTIONS.length, SAMPLE_FRACTIONS.length);
    const { data } = context.getImageData(0, 0, SAMPLE_FRACTIONS.length, SAMPLE_FRACTIONS.length);
    return data.every((value, index) => index % 4 !== 3 || value >= 128);
  }

  /** True for a sprite or graphics node that fills its bounding rectangle. */
  function isPanel(node) {
    if (node.renderPipeId === 'graphics') {
      const { x, y, width, height } = node.bounds;
      return SAMPLE_FRACTIONS.every((u) =>
        SAMPLE_FRACTIONS.every((v) => node.containsPoint({ x: x + u * width, y: y + v * height })),
      );
    }
    const opacityCache = (window.textureOpacityCache ??= new WeakMap());
    if (!opacityCache.has(node.texture)) opacityCache.set(node.texture, isOpaqueTexture(node.texture));
    return opacityCache.get(node.texture);
  }

  /**
   * Returns the DOM boxes over a running match, in stage units. Menus, the count-in and pass-the-phone notes are
   * exempt.
   */
  function findOverlays() {
    if (!stage?.activeScene || !document.querySelector('.stage-layout')) return [];
    const canvas = stage.canvas.getBoundingClientRect();
    const scale = 1920 / canvas.width;
    const toStageRect = ({ x, y, width, height }) =>
      new DOMRect((x - canvas.x) * scale, (y - canvas.y) * scale, width * scale, height * scale);
    const cards = [...document.querySelectorAll('main *')].filter((element) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const isPainted = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
      return isPainted && element.checkVisibility() && !element.closest('.count-in, .pass-notes');
    });
    const log = document.querySelector('.log');
    const logLines = [...(log?.children ?? [])].flatMap((line) => {
      const range = document.createRange();
      range.selectNodeContents(line);
      const { top } = log.getBoundingClientRect();
      return [...range.getClientRects()].filter(({ y, height }) => y + height / 2 > top);
    });
    return [
      ...cards.map((card) => ({
        name: card.closest('[class]').classList[0],
        box: toStageRect(card.getBoundingClientRect()),
      })),
      ...logLines.map((line) => ({ name: 'log', box: toStageRect(line) })),
    ];
  }

  const entries = collectVisibleNodes(stage?.activeScene?.world.children[0])
    .filter((node) => isLabel(node) || ['sprite', 'graphics'].includes(node.renderPipeId))
    .map((node) => ({ node, box: getBox(node) }));
  const overlays = findOverlays();

  function getLabelError({ node: label, box }, entriesBehind) {
    const letterHeight = (label.style.fontSize * box.height) / label.getLocalBounds().height;
    if (box.left < 0 || box.top < 0 || box.right > 1920 || box.bottom > 1080) return 'outside the stage';
    if (Math.abs(label.scale.x) < MIN_SCALE_X * Math.abs(label.scale.y)) return 'scaled too narrow';

    const overlapsLabel = (otherBox) =>
      getOverlapWidth(otherBox, box) > 8 && getOverlapHeight(otherBox, box) > Math.min(otherBox.height, box.height) / 2;
    const overlappedLabel = entriesBehind.find(
      (entry) => isLabel(entry.node) && entry.node.text !== label.text && overlapsLabel(entry.box),
    );
    if (overlappedLabel) return `overlaps "${overlappedLabel.node.text}"`;

    // A line box is taller than its glyphs.
    const toleranceY = TOLERANCE + letterHeight / 3;
    const anchor = label.getGlobalPosition();
    // A node that spans the full stage width is background, not a panel.
    const containsLabel = (otherBox) =>
      otherBox.contains(anchor.x, anchor.y) && otherBox.height >= letterHeight && otherBox.width < 1920;
    const panel = entriesBehind.findLast(
      (entry) => !isLabel(entry.node) && containsLabel(entry.box) && isPanel(entry.node),
    )?.box;
    if (
      panel &&
      (box.width - getOverlapWidth(panel, box) > TOLERANCE || box.height - getOverlapHeight(panel, box) > toleranceY)
    )
      return 'overflows its panel';

    const overlay = overlays.find(
      (candidate) => getOverlapWidth(candidate.box, box) > 8 && getOverlapHeight(candidate.box, box) > toleranceY,
    );
    return overlay ? `covered by .${overlay.name}` : null;
  }

  const canvasErrors = [...(window.canvasTextErrors ?? [])];
  window.canvasTextErrors?.clear();
  const errors = entries.flatMap((entry, index) => {
    const error = isLabel(entry.node) && getLabelError(entry, entries.slice(0, index));
    return error ? `${error}: ${entry.node.text}` : [];
  });
  return [...canvasErrors, ...errors];
}
