import type { IncomingMessage, ServerResponse } from 'node:http';

const CSP_DIRECTIVES = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "worker-src 'self' blob:",
  "child-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Omits HSTS, which would prevent users from bypassing the self-signed certificate warning. */
export function setSecurityHeaders(request: IncomingMessage, response: ServerResponse, publicUrl?: string): void {
  // Before 15.4, Safari does not match WebSocket URLs against 'self'.
  const host = request.headers.host ?? '';
  const socketOrigins = /^[\w.-]+(:\d+)?$/.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
  if (publicUrl) socketOrigins.push(publicUrl.replace(/^http/, 'ws'));
  const connectDirective = ["connect-src 'self'", ...new Set(socketOrigins)].join(' ');
  response.setHeader('Content-Security-Policy', `${CSP_DIRECTIVES}; ${connectDirective}`);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Referrer-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
}

export function sendText(response: ServerResponse, status: number, text: string, contentType = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${contentType}; charset=utf-8`, 'Cache-Control': 'no-store' });
  response.end(text);
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  sendText(response, status, JSON.stringify(value), 'application/json');
}
