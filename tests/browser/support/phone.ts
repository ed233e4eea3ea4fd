import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { waitUntil } from '../../integration/wait.fixture.ts';
import { Device } from './device.ts';

const SENSOR_TYPES = ['accelerometer', 'linear-acceleration', 'gyroscope'];
const ZERO_VECTOR = [0, 0, 0];
/** Gravity in device axes for each of Rally's shot shapes. */
export const GRAVITY_BY_SHOT = { lob: [0, 0, 9.8], flat: [9.8, 0, 0], smash: [0, 0, -9.8] };

export class Phone extends Device {
  readonly cdp: CDPSession;

  constructor(page: Page, cdp: CDPSession) {
    super(page);
    this.cdp = cdp;
  }

  /** Joins as the known player called `name`, or else as a new player. */
  async join(url, name, mode) {
    await this.page.goto(url);
    await this.page.locator('.players').waitFor();
    if (await this.getButton(name).isVisible()) await this.tap(name);
    else {
      await this.tap(await this.translate('phone', 'New player'));
      await this.page.getByRole('textbox', { name: await this.translate('phone', 'Your name') }).fill(name);
    }
    await this.tap(await this.translate('phone', `Play with ${mode}`));
    await this.waitUntilSeated();
  }

  /** Types `name` on the name page and submits it. */
  async submitName(name) {
    await this.page.getByRole('textbox').fill(name);
    await this.page.getByRole('textbox').press('Enter');
  }

  waitUntilSeated() {
    return this.page.locator('main[data-status=seated]').waitFor();
  }

  getButton(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tap(name) {
    return this.getButton(name).tap();
  }

  /** Steps the stepper `label` until it matches `value`, a string or pattern. Both are in the phone's language. */
  async setStepper(label, value, direction = 'Next') {
    const stepButton = this.getButton(await this.translate('phone', `${direction} {label}`, { label }));
    const getStepperText = () => stepButton.locator('..').innerText();
    for (let stepCount = 0; !(await getStepperText()).replace(label, '').trim().match(value); stepCount += 1) {
      if (stepCount > 40) throw new Error(`stepper "${label}" did not match ${value} within 40 steps`);
      const previousText = await getStepperText();
      await stepButton.tap();
      // A lost tap is repeated by the next iteration.
      await waitUntil(async () => (await getStepperText()) !== previousText, label, 10_000).catch(() => {});
    }
  }

  async enableSensors() {
    for (const type of SENSOR_TYPES) await this.cdp.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
    await this.setSensorReadings({ gravity: GRAVITY_BY_SHOT.flat });
  }

  /** Sets the readings of real `devicemotion` events, as [x, y, z] in m/s² and degrees per second. */
  setSensorReadings({ gravity, linear = ZERO_VECTOR, rotation = ZERO_VECTOR }) {
    const readings = [
      linear.map((component, axis) => component + gravity[axis]),
      linear,
      rotation.map((component) => (component * Math.PI) / 180),
    ];
    return Promise.all(
      readings.map(([x, y, z], index) =>
        this.cdp.send('Emulation.setSensorOverrideReadings', {
          type: SENSOR_TYPES[index],
          reading: { xyz: { x, y, z } },
        }),
      ),
    );
  }

  /** Emulates one swing: a bell curve of acceleration along `direction` and of rotation, peaking at `ms` / 2. */
  async swing({
    strength = 32,
    gravity = GRAVITY_BY_SHOT.flat,
    direction = [0, 1, 0],
    rotation = [320, 0, 0],
    ms = 260,
  } = {}) {
    await this.setSensorReadings({ gravity });
    const startMs = performance.now();
    // Use elapsed time, so that a loaded machine drops samples instead of stretching the swing.
    for (let elapsedMs = 0; elapsedMs < ms; elapsedMs = performance.now() - startMs) {
      const envelope = Math.sin((Math.PI * elapsedMs) / ms) ** 2;
      const scaleVector = (vector, peak) => vector.map((component) => component * peak * envelope);
      await Promise.all([
        this.setSensorReadings({
          gravity,
          linear: scaleVector(direction, strength),
          rotation: scaleVector(rotation, 1),
        }),
        sleep(10),
      ]);
    }
    await this.setSensorReadings({ gravity });
  }

  /** Retries the swing until the TV logs `expectedLine`, because a loaded machine can drop samples. */
  async swingUntilLogged(swingOptions, tv, expectedLine) {
    for (let attempt = 0; attempt < 30; attempt += 1) {
      await this.swing(swingOptions);
      await sleep(850);
      if ((await tv.getLog()).includes(expectedLine)) return;
    }
    throw new Error(
      `expected the log line "${expectedLine}" within 30 swings; got: ${(await tv.getLog()).join(' / ')}`,
    );
  }
}
