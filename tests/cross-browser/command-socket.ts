import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Request/response client for the Chrome DevTools Protocol and WebDriver BiDi, which both match responses by `id`. */
export async function openCommandSocket(url, onEvent = (_event) => {}) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  const responseHandlers = new Map();
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString());
    (responseHandlers.get(message.id) ?? onEvent)(message);
  });
  // The browser is killed without a close handshake.
  socket.on('error', () => {});
  return (method, params = {}) =>
    new Promise((resolve, reject) => {
      const id = responseHandlers.size + 1;
      responseHandlers.set(id, ({ error, message, result }) =>
        error ? reject(new Error(`${method}: ${message ?? error.message}`)) : resolve(result),
      );
      socket.send(JSON.stringify({ id, method, params }));
    });
}
