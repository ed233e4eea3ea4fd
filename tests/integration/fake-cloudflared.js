// Fake of cloudflared and Cloudflare: a loopback HTTPS proxy that adds 150 ms to each round trip.
// Usage: node fake-cloudflared.js DIRECTORY BEHAVIOUR HOSTNAME tunnel ... --url TARGET
// DIRECTORY contains a certificate, and may contain config.yml, which represents the user's default config file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const ONE_WAY_DELAY_MS = 75;
/** A documentation-range address, used only in the X-Forwarded-For header. */
const CLIENT_ADDRESS = '203.0.113.5';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(['config', 'loglevel', 'protocol', 'url'].map((name) => [name, { type: 'string' }])),
    'no-autoupdate': { type: 'boolean' },
  },
});
const [directory, behaviour, hostname] = positionals;
const configPath = flags.config ?? join(directory, 'config.yml');
const config = flags.config || existsSync(configPath) ? readFileSync(configPath, 'utf8') : '';
const getSetting = (name) =>
  flags[name] ?? process.env[`TUNNEL_${name.toUpperCase()}`] ?? new RegExp(`^${name}: (.+)`, 'm').exec(config)?.[1];
// An ingress rule in the config file overrides --url.
const target = new URL(/service: (.+)/.exec(config)?.[1] ?? flags.url);
const canConnect = behaviour !== 'hang' && (behaviour !== 'udp-blocked' || getSetting('protocol') === 'http2');

function logLine(line) {
  if (line.startsWith('INF') && ['warn', 'error', 'fatal'].includes(getSetting('loglevel'))) return;
  console.error(`${new Date().toISOString()} ${line}`);
}

function exitWithError(message) {
  console.error(message);
  process.exitCode = 1;
}

const runDelayed = (action) => setTimeout(() => action(), ONE_WAY_DELAY_MS);

function buildForwardedHeaders({ headers }) {
  return { ...headers, 'x-forwarded-for': [headers['x-forwarded-for'], CLIENT_ADDRESS].filter(Boolean).join(', ') };
}

function forwardStream(source, destination) {
  source.on('data', (chunk) => runDelayed(() => destination.write(chunk)));
  source.on('end', () => runDelayed(() => destination.end()));
  source.on('error', () => destination.destroy());
}

function forwardRequest(incoming, response) {
  const options = { path: incoming.url, method: incoming.method, headers: buildForwardedHeaders(incoming) };
  const outgoing = request(target, options, (upstreamResponse) =>
    forwardStream(upstreamResponse, response.writeHead(upstreamResponse.statusCode, upstreamResponse.headers)),
  );
  outgoing.on('error', () => response.destroy());
  forwardStream(incoming, outgoing);
}

function forwardUpgrade(incoming, stream) {
  const relay = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
  const lines = Object.entries(buildForwardedHeaders(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
  runDelayed(() => relay.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join('')}\r\n`));
  forwardStream(stream, relay);
  forwardStream(relay, stream);
}

function startServer() {
  const pem = readFileSync(join(directory, 'self-signed.pem'));
  const server = createServer({ cert: pem, key: pem }, forwardRequest).on('upgrade', forwardUpgrade);
  server.listen(0, '127.0.0.1', () => {
    logLine(`INF |  https://${hostname}:${server.address().port}  |`);
    if (canConnect) logLine('INF Registered tunnel connection connIndex=0');
  });
}

writeFileSync(join(directory, 'run.json'), JSON.stringify({ pid: process.pid, target: target.origin, configPath }));
process.on('SIGHUP', () => logLine('ERR Connection terminated connIndex=0'));
process.on('SIGUSR2', () => logLine('INF Registered tunnel connection connIndex=0'));
logLine('INF See the terms (https://service.example/terms/) and https://docs.example/tunnels');
if (config === '') logLine(`ERR Configuration file ${configPath} was empty`);

// TUNNEL_NAME selects a named tunnel instead of a quick tunnel.
if (getSetting('name')) exitWithError('Cannot determine default origin certificate path');
else if (behaviour === 'refuse') exitWithError('quick tunnel provisioning failed with status 429');
else if (behaviour === 'refuse-before-2026.9') exitWithError('ERR status_code="429 Too Many Requests"');
else if (behaviour === 'offline')
  exitWithError('failed to request quick Tunnel: Post "https://api.service.example/tunnel": no such host');
else startServer();
