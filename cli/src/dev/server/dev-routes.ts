import type { IncomingMessage, ServerResponse } from 'node:http';
import { isTranslationPath } from '@swingcast/relay/routes/games';
import { isPhonePath } from '@swingcast/relay/routes/pages';
import { sendJson, sendText } from '@swingcast/relay/routes/responses';
import { isOwnMachineRequest } from '@swingcast/relay/server/ingress';
import { BUILDS_PATH, type BuildState, LOCATE_ERROR_PATH } from '../messages.ts';
import type { Builder } from './builder.ts';

const IFRAME_PAGE_PATHS = ['/tv.html', '/simulated-phone.html'];
const LOCAL_ONLY_MESSAGE =
  'swingcast dev serves this only to its own computer, at the address that it printed. Phones open /join.\n';

/** The game's script counts as source, so the network gets only what a phone needs. */
const isPublicPath = (path: string): boolean => path === '/site' || isPhonePath(path) || isTranslationPath(path);

const formatServerSentEvent = (state: BuildState): string => `data: ${JSON.stringify(state)}\n\n`;

/** Changes only the CSP's `frame-ancestors`, to 'self', so that the dev page can embed the TV and phone pages. */
function allowFraming(response: ServerResponse): void {
  const policy = String(response.getHeader('Content-Security-Policy'));
  response.setHeader('Content-Security-Policy', policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'"));
}

/** The HTTP routes that `swingcast dev` adds to the relay. */
export class DevRoutes {
  private readonly subscribers = new Set<ServerResponse>();

  broadcastState(state: BuildState): void {
    for (const response of this.subscribers) response.write(formatServerSentEvent(state));
  }

  /** Returns false if the request was not handled, so that the relay's routes handle it. */
  async serve(builder: Builder, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    // Not normalized, because the relay's routes do not normalize it either.
    const [pathname = '', query] = (request.url ?? '').split(/\?(.*)/s);
    if (!isPublicPath(pathname) && !isOwnMachineRequest(request)) {
      sendText(response, 403, LOCAL_ONLY_MESSAGE);
      return true;
    }
    if (IFRAME_PAGE_PATHS.includes(pathname)) allowFraming(response);
    if (pathname === LOCATE_ERROR_PATH) {
      const searchParams = new URLSearchParams(query);
      const error = { message: searchParams.get('message') ?? '', stack: searchParams.get('stack') ?? '' };
      sendJson(response, 200, await builder.locateError(error));
      return true;
    }
    if (pathname !== BUILDS_PATH) return false;
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(formatServerSentEvent(builder.state));
    this.subscribers.add(response);
    response.on('close', () => this.subscribers.delete(response));
    return true;
  }
}
