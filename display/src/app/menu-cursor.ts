import { approach } from '@swingcast/sdk/engine/easing';
import { getCharacterLook, type Vec2 } from '@swingcast/shared/pad';
import type { PointerTarget } from '../screens/menu-pointer.ts';
import type { Tv } from '../screens/tv.ts';

/** Positions arrive at 30 Hz; the cursor is smoothed between them with this half-life. */
const SMOOTHING_HALF_LIFE_MS = 22;
/** Within this fraction of a list's top or bottom edge, the cursor scrolls it at up to `MAX_SCROLL_PX_PER_MS`. */
const SCROLL_ZONE_FRACTION = 0.18;
const MAX_SCROLL_PX_PER_MS = 0.7;
const MAX_FRAME_DELTA_MS = 200;

/** Draws the captain's cursor over the menus and focuses the item under it. */
export class MenuCursor {
  readonly element = Object.assign(document.createElement('div'), { className: 'menu-cursor', hidden: true });
  private smoothedPosition: Vec2 | null = null;
  private lastDrawMs = 0;

  /** Call once per frame. */
  draw(tv: Tv, nowMs: number): void {
    const { cursor } = tv.pointer;
    const deltaMs = Math.min(MAX_FRAME_DELTA_MS, nowMs - this.lastDrawMs);
    const smoothAxis = (axis: 'x' | 'y', target: Vec2): number =>
      approach((this.smoothedPosition ?? target)[axis], target[axis], deltaMs, SMOOTHING_HALF_LIFE_MS);
    this.lastDrawMs = nowMs;
    this.smoothedPosition = cursor && { x: smoothAxis('x', cursor.position), y: smoothAxis('y', cursor.position) };
    if (this.element.hidden !== !cursor) this.element.hidden = !cursor;
    if (!cursor || !this.smoothedPosition) return;
    const member = tv.session.members.findBySeat(cursor.seat);
    if (member) this.element.style.color = getCharacterLook(tv.session.characters.getForMember(member)).colour;
    this.element.style.transform = `translate(${960 * (1 + this.smoothedPosition.x)}px, ${540 * (1 - this.smoothedPosition.y)}px)`;
    this.updateHover(tv, this.element.getBoundingClientRect(), deltaMs);
  }

  private updateHover(tv: Tv, { left: x, top: y }: DOMRect, deltaMs: number): void {
    const hoveredElement = document.elementFromPoint(x, y);
    const list = hoveredElement?.closest('.menu.down, .tiles');
    if (list) scrollNearEdges(list, y, deltaMs);
    const focusableElement = hoveredElement?.closest<HTMLElement>('[data-focus]');
    const canChoose = tv.pointer.setHoverTarget(focusableElement ? getPointerTarget(focusableElement, x) : null);
    this.element.classList.toggle('over-item', canChoose);
    if (!canChoose || focusableElement === document.activeElement) return;
    focusableElement?.focus({ preventScroll: true });
    tv.playChime('move');
  }
}

/** As with a mouse, a stepper decrements on the arrow before its value and increments anywhere else. */
function getPointerTarget(focusableElement: HTMLElement, x: number): PointerTarget {
  const backArrowRect = focusableElement.querySelector('.arrow')?.getBoundingClientRect();
  const isOverBackArrow =
    backArrowRect && x > backArrowRect.left - backArrowRect.width && x < backArrowRect.right + backArrowRect.width / 2;
  return { id: focusableElement.dataset.focus ?? '', step: isOverBackArrow ? -1 : 1 };
}

function scrollNearEdges(list: Element, y: number, deltaMs: number): void {
  const { top, height } = list.getBoundingClientRect();
  const heightFraction = (y - top) / height;
  const scrollZoneDepth =
    Math.max(0, heightFraction - (1 - SCROLL_ZONE_FRACTION)) - Math.max(0, SCROLL_ZONE_FRACTION - heightFraction);
  list.scrollTop += (scrollZoneDepth / SCROLL_ZONE_FRACTION) * MAX_SCROLL_PX_PER_MS * deltaMs;
}
