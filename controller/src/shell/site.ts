import { pageLanguage } from '@swingcast/shared/language';
import type { NamePurpose } from '@swingcast/shared/pad';
import type { Site } from '@swingcast/shared/protocol';
import { type Ticket, writeTicket } from '../link/index.ts';

const SITE_REQUEST_TIMEOUT_MS = 4000;

/** The HTTPS origin on which the browser allows motion sensors. */
export interface SecureSite {
  origin: string;
  showsCertificateWarning: boolean;
}

/** Returns null if this page is already a secure context, or if no HTTPS origin is available. */
export async function findSecureSite(): Promise<SecureSite | null> {
  if (window.isSecureContext) return null;
  const abortController = new AbortController();
  setTimeout(() => abortController.abort(), SITE_REQUEST_TIMEOUT_MS);
  try {
    const site = (await (await fetch('/site', { signal: abortController.signal })).json()) as Site;
    if (!site.httpsPort) return null;
    return { origin: `https://${location.hostname}:${site.httpsPort}`, showsCertificateWarning: site.selfSigned };
  } catch {
    return null;
  }
}

/** Returns the landing page's URL for the room of `ticket`. */
export const buildJoinUrl = ({ token = '', code = '' }: Ticket): string =>
  `/join?${String(new URLSearchParams({ t: token, room: code }))}`;

export const buildNamePageUrl = (purpose: NamePurpose, ticket: Ticket): string =>
  `/phone/name.html?for=${purpose}#${writeTicket(ticket)}`;

/** Origins do not share storage, so `ticket` is passed in the fragment, which is never sent to a server. */
export function buildPageUrl(page: 'play' | 'diagnostics', ticket: Ticket | null, site?: SecureSite | null): string {
  const query = site && pageLanguage.selectedLanguage ? `?lang=${pageLanguage.selectedLanguage}` : '';
  return `${site?.origin ?? ''}/${page}${query}${ticket ? `#${writeTicket(ticket)}` : ''}`;
}
