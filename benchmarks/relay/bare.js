// Baseline: minimal socket.io forwarding with default settings and no validation, limits, secrets or expiry.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const httpServer = createServer();
const io = new Server(httpServer);
const { sockets } = io.sockets;

io.on('connection', (socket) => {
  let tv;
  socket.on('host', (_, reply) => reply({ roomId: socket.id }));
  socket.on('join', ({ roomId }, reply) => {
    tv = sockets.get(roomId);
    reply({ roomId });
  });
  socket.on('to-tv', (payload) => tv.emit('from-phone', socket.id, payload));
  socket.on('to-phone', (id, payload) => sockets.get(id)?.emit('from-tv', payload));
});
httpServer.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${httpServer.address().port}/`));
