import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { PairingCommand, PairingStatus } from '@swingcast/shared/protocol';
import { stringifySetCookie } from 'cookie';
import * as v from 'valibot';
import { sendJson, sendText } from '../routes/responses.ts';
import { type Ingress, readScreenToken, SCREEN_COOKIE_NAME } from '../server/ingress.ts';
import { isSameSite } from '../server/same-site.ts';
import { generateScreenToken, type PairedScreens } from './paired-screens.ts';

const MAX_BODY_BYTES = 200;
/** The longest that browsers allow. Each response to a paired screen renews it. */
const COOKIE_MAX_AGE_SECONDS = 400 * 24 * 3600;

const commandSchema: v.GenericSchema<string, PairingCommand> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.literal('code'), code: v.string() }),
    v.object({ type: v.literal('request') }),
    v.object({ type: v.literal('approve'), requestId: v.string() }),
    v.object({ type: v.literal('unpair-all') }),
  ]),
);

/** `GET` returns the client's `PairingStatus`. `POST` runs a `PairingCommand` first. */
export class PairingRoute {
  private readonly screens: PairedScreens;
  private readonly ingress: Ingress;

  constructor(screens: PairedScreens, ingress: Ingress) {
    this.screens = screens;
    this.ingress = ingress;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isSameSite(request, this.ingress.getPublicUrl()))
      return sendText(response, 403, "Pairing is available only to this relay's pages.\n");
    const { isPaired, address } = this.ingress.identifyClient(request);
    if (request.method !== 'POST') return this.sendStatus(response, isPaired, readScreenToken(request));
    const isTooLong = Number(request.headers['content-length'] ?? Infinity) > MAX_BODY_BYTES;
    const { success, output: command } = v.safeParse(commandSchema, isTooLong ? '' : await text(request));
    if (!success) return sendText(response, 400, 'The request body is not a pairing command.\n');

    if (command.type === 'code' || command.type === 'request') {
      if (isPaired) return this.sendStatus(response, true, readScreenToken(request));
      // Always a new token, so that a client cannot choose one.
      const token = generateScreenToken();
      const error =
        command.type === 'code'
          ? await this.screens.pairByCode(token, command.code)
          : this.screens.addRequest(token, address);
      return this.sendStatus(response, this.screens.has(token), error ? readScreenToken(request) : token, error);
    }
    if (!isPaired) return sendText(response, 403, `Only a paired screen may send "${command.type}".\n`);
    if (command.type === 'approve') {
      const error = await this.screens.approveRequest(command.requestId);
      return this.sendStatus(response, true, undefined, error);
    }
    await this.screens.unpairAll();
    this.sendStatus(response, this.ingress.identifyClient(request).isPaired);
  }

  private sendStatus(
    response: ServerResponse,
    isPaired: boolean,
    token?: string,
    error?: PairingStatus['error'],
  ): void {
    const { screens } = this;
    if (token !== undefined) {
      const cookie = { name: SCREEN_COOKIE_NAME, value: token, path: '/', maxAge: COOKIE_MAX_AGE_SECONDS };
      const secure = this.ingress.getPublicUrl()?.startsWith('https:');
      response.setHeader('Set-Cookie', stringifySetCookie({ ...cookie, httpOnly: true, sameSite: 'strict', secure }));
    }
    const status: PairingStatus = isPaired
      ? { isPaired, pendingRequestIds: screens.pendingRequestIds, screenCount: screens.count }
      : { isPaired, requestId: screens.findRequestId(token ?? ''), pendingRequestIds: [], screenCount: 0 };
    sendJson(response, 200, { ...status, error });
  }
}
