import { t } from '@swingcast/shared/language';
import type { Gesture, Throw, ThrowStyle, Vec2, Widget } from '@swingcast/shared/pad';
import { mapMessages, type Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { Aim } from '../motion/index.ts';
import { type PadPort, renderWidgets } from '../widgets/index.ts';
import { renderIcon } from '../widgets/icons.ts';
import { type DescriptionRow, formatQuantity, renderDescriptionList, UNKNOWN_VALUE } from './description-list.ts';

const STYLE_NAMES: Record<ThrowStyle, Text> = { underarm: msg('Bowling'), overarm: msg('Darts') };

/** Test panel with the real pointer and throw widgets. It displays their gestures instead of sending them. */
export class AimingPanel {
  readonly aim = new Aim();
  /** The style of the throw in progress, while the throw widget is pressed. */
  heldThrowStyle: ThrowStyle | undefined;
  private style: ThrowStyle = 'underarm';
  private position: Vec2 = { x: 0, y: 0 };
  private throwState: Throw | 'held' | 'cancelled' | null = null;
  private readonly port: PadPort = {
    aim: this.aim,
    beginGesture: () => (gesture) => this.handleGesture(gesture),
    isMotionMode: () => true,
    playClick: () => {},
    getLean: () => null,
  };
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  render(): TemplateResult {
    const { style, position } = this;
    const widgets: Widget[] = [
      { type: 'pointer', id: 'pointer', label: msg('Point') },
      { type: 'stepper', id: 'style', label: msg('Throw'), value: STYLE_NAMES[style] },
      { type: 'throw', id: 'throw', label: msg('Hold and throw'), style },
    ];
    return html`<section class="aiming" @contextmenu=${(event: Event) => event.preventDefault()}>
      <h2>${renderIcon('aim')}${t(msg('Point and throw'))}</h2>
      <svg class="picture" viewBox="-16 -9 32 18" role="img" aria-label=${t(msg('Where the phone points'))}>
        <path d="M-16 0h32M0 -9v18" />
        <circle r="0.8" cx=${15 * position.x} cy=${-8 * position.y} />
      </svg>
      ${renderWidgets(mapMessages(widgets, t), this.port)} ${renderDescriptionList(this.getLastThrowRows())}
    </section>`;
  }

  private getLastThrowRows(): DescriptionRow[] {
    const { throwState } = this;
    const lastThrow = typeof throwState === 'object' ? throwState : null;
    const pressLabel = throwState === 'held' ? msg('Held') : msg('Called off');
    const stateLabel = lastThrow ? msg('Thrown') : pressLabel;
    return [
      [msg('Last throw'), throwState === null ? UNKNOWN_VALUE : stateLabel],
      [msg('Speed'), formatQuantity(lastThrow?.speed, 'm/s')],
      [msg('Direction, right'), formatQuantity(lastThrow?.directionDeg, '°')],
      [msg('Elevation, up'), formatQuantity(lastThrow?.elevationDeg, '°')],
      [msg('Twist, clockwise'), formatQuantity(lastThrow?.twistDeg, '°', 'integer')],
    ];
  }

  private handleGesture(gesture: Gesture): void {
    if (gesture.type === 'point') this.position = gesture;
    if (gesture.type === 'throw') this.throwState = gesture;
    if (gesture.type === 'value' && gesture.widget === 'style') {
      this.style = this.style === 'underarm' ? 'overarm' : 'underarm';
    }
    if (gesture.type === 'press') {
      this.heldThrowStyle = this.style;
      this.throwState = 'held';
    }
    if (gesture.type === 'release') {
      this.heldThrowStyle = undefined;
      if (this.throwState === 'held') this.throwState = 'cancelled';
    }
    this.onChange();
  }
}
