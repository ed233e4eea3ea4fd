// Chromium's WebRTC advertises itself on every network interface, so it runs only in an isolated network namespace.
import { spawnSync } from 'node:child_process';

const UNSHARE_ARGS = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];

/**
 * Adds an address and a default route, without which Chromium gathers no ICE candidate. Both veth ends stay in the
 * namespace.
 */
const NETWORK_SETUP_SCRIPT = [
  'ip link set lo up',
  'ip link add near type veth peer name far',
  'ip address add 192.168.77.1/24 dev near',
  'ip link set near up',
  'ip link set far up',
  'ip route add default via 192.168.77.254',
].join(' && ');

export const isInNamespace = process.env.SWINGCAST_NAMESPACE === '1';

export const canCreateNamespace = () =>
  spawnSync('unshare', [...UNSHARE_ARGS, 'sh', '-c', NETWORK_SETUP_SCRIPT]).status === 0;

/** Returns the program, arguments and spawn options that run `command` in a new namespace. */
export const buildNamespaceCommand = (...command) => ({
  program: 'unshare',
  args: [...UNSHARE_ARGS, 'sh', '-c', `${NETWORK_SETUP_SCRIPT} && exec "$@"`, 'sh', ...command],
  options: { env: { ...process.env, SWINGCAST_NAMESPACE: '1' } },
});
