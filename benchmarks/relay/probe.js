// Preloaded into each unmodified server under test, to report CPU and memory usage over IPC.
const send = process.send.bind(process);
// Otherwise Colyseus treats the IPC channel as PM2's and sends messages on it.
process.send = undefined;

process.on('message', (requestType) => {
  if (requestType === 'memory') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  send({ cpuUs: user + system, heapBytes: heapUsed + external, residentBytes: rss });
});
process.on('disconnect', () => process.exit());
