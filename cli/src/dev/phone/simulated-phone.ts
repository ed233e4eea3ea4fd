import '@swingcast/controller/styles/base.css';
import { Phone } from '@swingcast/controller/shell/phone';
import { PlayPage } from '@swingcast/controller/shell/play-page';
import { hasWidget, type Vec2, type Widget } from '@swingcast/shared/pad';
import { generateSecret, type PlayMode } from '@swingcast/shared/protocol';
import '@swingcast/controller/shell/play.css';
import type { FingerPoint } from '@swingcast/controller/widgets/finger';
import { SwipeThrowReader } from '@swingcast/controller/widgets/swipe-throw-reader';
import { type DragHandler, trackDrags } from '../drags.ts';
import { createSwingFromDrag } from './mouse-swing.ts';
import type { NetworkConditions } from './network.ts';
import './simulated-phone.css';

/** A direct link or HTTP polling would bypass the simulated latency and outages. */
const WEBSOCKET_ONLY_OPTIONS = { socket: { transports: ['websocket'] } };

/** Uses `performance.now()` because `event.timeStamp` is relative to the time origin of the event's own frame. */
const toFingerPoint = ({ clientX: x, clientY: y }: PointerEvent): FingerPoint => ({ x, y, atMs: performance.now() });

function findThrowWidgetId(widgets: Widget[]): string | undefined {
  const flatWidgets = widgets.flatMap((widget) => (widget.type === 'row' ? widget.widgets : [widget]));
  return flatWidgets.find((widget) => widget.type === 'throw' && !widget.disabled)?.id;
}

export class SimulatedPhone {
  private phone: Phone | null = null;
  readonly network: NetworkConditions;

  constructor(network: NetworkConditions) {
    this.network = network;
    trackDrags(document, (downEvent) => this.beginSwing(downEvent));
  }

  get hasJoinResponse(): boolean {
    const link = this.phone?.link;
    return Boolean(link?.identity ?? link?.endReason);
  }

  /** Whether the current pad accepts mouse input over the TV: swings, a pointer or a throw. */
  get acceptsMouseInput(): boolean {
    const pad = this.phone?.link.pad ?? null;
    const hasThrow = findThrowWidgetId(pad?.widgets ?? []) !== undefined;
    return this.phone?.motion.isArmed === true || hasWidget(pad, 'pointer') || hasThrow;
  }

  join(code: string, name: string, mode: PlayMode): void {
    if (this.phone) return;
    const phone = new Phone({ secret: generateSecret(crypto), code, name, mode: 'touch' }, WEBSOCKET_ONLY_OPTIONS);
    // The pointer and throw widgets stay in touch mode, which works with a mouse.
    phone.port.isMotionMode = () => false;
    const page = new PlayPage(phone);
    phone.onChange = () => page.requestUpdate();
    document.body.append(page);
    this.phone = phone;
    this.setMode(mode);
    phone.start();
  }

  setMode(mode: PlayMode): void {
    this.phone?.link.setMode(mode);
    document.body.classList.toggle('by-motion', mode === 'motion');
  }

  movePointer(position: Vec2): void {
    if (this.phone && hasWidget(this.phone.link.pad, 'pointer'))
      this.phone.port.aim.moveTo(position, performance.now());
  }

  /** Starts a throw if the pad has an enabled throw widget; otherwise starts a swing. */
  beginDrag(downEvent: PointerEvent): DragHandler | null {
    const widget = findThrowWidgetId(this.phone?.link.pad?.widgets ?? []);
    if (!this.phone || widget === undefined) return this.beginSwing(downEvent);
    return this.beginThrow(this.phone, widget, downEvent);
  }

  private beginThrow({ port }: Phone, widget: string, downEvent: PointerEvent): DragHandler {
    const send = port.beginGesture();
    const hold = port.aim.hold(() => {});
    const reader = new SwipeThrowReader(toFingerPoint(downEvent));
    send({ type: 'press', widget }, performance.now());
    return {
      onMove: (event) => reader.addPoint(toFingerPoint(event)),
      onEnd(event) {
        const point = toFingerPoint(event);
        const measurements = reader.getThrow(point);
        if (measurements) send({ type: 'throw', widget, ...measurements, aim: hold.aim }, point.atMs);
        send({ type: 'release', widget }, point.atMs);
        hold.release();
      },
    };
  }

  private beginSwing(downEvent: PointerEvent): DragHandler | null {
    const { phone } = this;
    if (!phone?.motion.isArmed) return null;
    const startPoint = toFingerPoint(downEvent);
    return {
      onMove: () => {},
      onEnd(event) {
        const swing = createSwingFromDrag(startPoint, toFingerPoint(event), event);
        if (swing) phone.link.sendGesture(swing);
      },
    };
  }
}
