import type { MenuItem } from '@swingcast/sdk/menus';
import type { Gesture, PointerWidget, Vec2 } from '@swingcast/shared/pad';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { Ui } from './screen.ts';

/** A shorter touch is an accidental tap, and must not select the item at the centre of the TV. */
const MIN_HOLD_MS = 300;

export const POINT_BUTTON: PointerWidget = {
  type: 'pointer',
  id: 'point at the TV',
  label: msg('Hold to point'),
  whileHeld: true,
};

/** The item under the cursor, and the step direction if it is a stepper. */
export interface PointerTarget {
  id: string;
  step: -1 | 1;
}

/** The captain's motion pointer for TV menus: holding the button shows a cursor, and releasing selects its target. */
export class MenuPointer {
  private activeHold: { member: Member; position: Vec2; sinceMs: number; target: PointerTarget | null } | null = null;
  private readonly ui: Ui;

  constructor(ui: Ui) {
    this.ui = ui;
  }

  get cursor(): { seat: number; position: Vec2 } | null {
    const { activeHold } = this;
    if (!activeHold || !this.isAvailableTo(activeHold.member)) return null;
    return { seat: activeHold.member.seat, position: activeHold.position };
  }

  isAvailableTo(member: Member): boolean {
    const canPoint = member.present && member.control === 'motion';
    return canPoint && member === this.ui.session.members.captain && this.getSelectableItems().length > 0;
  }

  /** Called by the page, which owns the layout, with the hovered target. Returns whether it is selectable. */
  setHoverTarget(target: PointerTarget | null): boolean {
    const isItem = this.getSelectableItems().some(({ id }) => id === target?.id);
    if (this.activeHold) this.activeHold.target = isItem ? target : null;
    return isItem;
  }

  /** Handles a `POINT_BUTTON` gesture. If it selects an item, returns the equivalent gesture for that item's widget. */
  handleGesture(member: Member, gesture: Gesture, atMs: number): Gesture | null {
    const { activeHold } = this;
    if (gesture.type === 'point' && this.isAvailableTo(member)) {
      const position = { x: gesture.x, y: gesture.y };
      this.activeHold =
        activeHold?.member === member ? { ...activeHold, position } : { member, position, sinceMs: atMs, target: null };
      this.ui.resetIdleTimer();
      return null;
    }
    if (activeHold?.member !== member) return null;
    this.activeHold = null;
    if (gesture.type !== 'press' || !activeHold.target || atMs - activeHold.sinceMs < MIN_HOLD_MS) return null;
    const { id, step } = activeHold.target;
    const isStepper = this.getSelectableItems().find((item) => item.id === id)?.type === 'stepper';
    return isStepper ? { type: 'value', widget: id, value: step } : { type: 'press', widget: id };
  }

  /** Excludes `tvOnly` items, which require a trusted click on the TV page. */
  private getSelectableItems(): MenuItem[] {
    return (this.ui.top.getItems?.() ?? []).filter(({ tvOnly }) => !tvOnly);
  }
}
