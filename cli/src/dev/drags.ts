export interface DragHandler {
  onMove(event: PointerEvent): void;
  onEnd(event: PointerEvent): void;
}

/** Routes each primary-button drag on `target` to the handler that `beginDrag` returns for it. */
export function trackDrags(target: Document, beginDrag: (downEvent: PointerEvent) => DragHandler | null): void {
  let drag: DragHandler | null = null;
  const endDrag = (event: PointerEvent): void => {
    drag?.onEnd(event);
    drag = null;
  };
  target.addEventListener('pointerdown', (event) => (drag ??= event.button === 0 ? beginDrag(event) : null), true);
  target.addEventListener('pointermove', (event) => drag?.onMove(event), true);
  target.addEventListener('pointerup', endDrag, true);
  target.addEventListener('pointercancel', endDrag, true);
}
