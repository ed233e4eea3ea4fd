import { findBrowser } from '@swingcast/scripts/find-programs';
import { chromium } from 'playwright-core';

/** Permissions that a full browser grants without a prompt and the headless shell does not. */
export const PERMISSIONS = ['accelerometer', 'gyroscope', 'screen-wake-lock'];

/** Denies WebRTC any local address, because it would otherwise advertise itself on every network interface. */
const DISABLE_WEBRTC_ARGS = [
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
];

/**
 * Maps `phone.test` to loopback, giving an origin that, like a LAN address, is not a secure context.
 * Set `directLink` only inside a dedicated network namespace.
 */
export function launchChromium(args = [], { directLink = false, executablePath = findBrowser() } = {}) {
  return chromium.launch({
    executablePath,
    args: [
      '--host-resolver-rules=MAP phone.test 127.0.0.1',
      '--disable-quic',
      '--no-proxy-server',
      ...(directLink ? [] : DISABLE_WEBRTC_ARGS),
      ...args,
    ],
  });
}
