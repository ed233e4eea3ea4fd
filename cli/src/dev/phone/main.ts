// Entry point of a simulated phone's iframe: the real phone page, with mouse input in place of sensors.
import { pageLanguage } from '@swingcast/shared/language';
import { createDelayedWebSocketClass, type NetworkConditions } from './network.ts';

const network: NetworkConditions = { lagMs: 0, outageMs: 0 };
// socket.io captures `WebSocket` at load time, so it must be imported after this assignment.
window.WebSocket = createDelayedWebSocketClass(network);
const { SimulatedPhone } = await import('./simulated-phone.ts');
await pageLanguage.start('phone');
frameElement?.dispatchEvent(new CustomEvent('ready', { detail: new SimulatedPhone(network) }));
