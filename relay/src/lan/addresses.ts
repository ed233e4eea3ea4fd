import type { NetworkInterfaceInfo } from 'node:os';

type InterfaceAddress = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'> &
  Partial<Pick<NetworkInterfaceInfo, 'netmask' | 'mac'>>;
export type NetworkInterfaces = Record<string, InterfaceAddress[] | undefined>;

export interface LanAddress {
  address: string;
  /** The name of its network interface. */
  label: string;
}

const VIRTUAL_INTERFACE_PATTERN =
  /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|incus|cni|flannel|cali|podman|bridge\d|u?tun|tap|wg|ppp|ipsec|zt|feth|ham|awdl|llw|nord|proton|cscotun|gpd)|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|hamachi|warp|bluetooth/i;
const WIRELESS_INTERFACE_PATTERN = /^wl|wi-?fi|wireless/i;
const ETHERNET_INTERFACE_PATTERN = /^(en|eth)/i;
/** Hyper-V assigns the physical adapter's address to a virtual switch with this name. */
const EXTERNAL_SWITCH_PATTERN = /^vEthernet \(.*(external|bridge)/i;

function scoreInterfaceName(name: string): number {
  if (EXTERNAL_SWITCH_PATTERN.test(name)) return 0;
  if (VIRTUAL_INTERFACE_PATTERN.test(name)) return -20;
  // Outranks Ethernet in any private range, because Windows gives VPN adapters names such as "Ethernet 3".
  if (WIRELESS_INTERFACE_PATTERN.test(name)) return 6;
  return ETHERNET_INTERFACE_PATTERN.test(name) ? 2 : 0;
}

function scoreAddressRange(address: string): number {
  if (address.startsWith('169.254.')) return -30;
  // VirtualBox's host-only network, which Windows names like a physical Ethernet adapter.
  if (address.startsWith('192.168.56.')) return -5;
  if (address.startsWith('192.168.')) return 6;
  if (address.startsWith('10.')) return 5;
  return /^172\.(1[6-9]|2\d|3[01])\./.test(address) ? 3 : 0;
}

/** A point-to-point link, such as a VPN, has a /32 netmask or no MAC address. */
const isPointToPoint = ({ netmask, mac }: InterfaceAddress): boolean =>
  netmask === '255.255.255.255' || mac === '00:00:00:00:00:00';

const scoreAddress = (entry: InterfaceAddress & LanAddress): number =>
  scoreInterfaceName(entry.label) + scoreAddressRange(entry.address) + (isPointToPoint(entry) ? -15 : 0);

/** Returns this machine's external IPv4 addresses, with the most likely LAN address first. */
export function listLanAddresses(interfaces: NetworkInterfaces): LanAddress[] {
  const isExternalIpv4 = ({ family, internal }: InterfaceAddress): boolean => family === 'IPv4' && !internal;
  return Object.entries(interfaces)
    .flatMap(([label, entries = []]) => entries.filter(isExternalIpv4).map((entry) => ({ ...entry, label })))
    .sort((a, b) => scoreAddress(b) - scoreAddress(a))
    .map(({ address, label }) => ({ address, label }));
}
