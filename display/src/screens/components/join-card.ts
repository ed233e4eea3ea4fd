import { renderIcon, t } from '@swingcast/sdk/menus';
import { pageLanguage } from '@swingcast/shared/language';
import type { Site } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { create } from 'qrcode';
import { msg } from '../../messages.ts';
import type { TvSession } from '../../session/tv-session.ts';

const QUIET_ZONE_MODULES = 3;

/** The subset of a session needed to render join instructions. */
interface JoinInfoSource {
  link: Pick<TvSession['link'], 'claim' | 'site' | 'joinToken'>;
  tunnel: Pick<TvSession['tunnel'], 'url'>;
  data: { settings: { origin: string | null } };
  accessList: Pick<TvSession['accessList'], 'locked'>;
}

/** Returns the relay's origins except its tunnel, which does not serve the TV page. */
export const getLocalOrigins = ({ link, tunnel }: JoinInfoSource): Site['origins'] =>
  link.site?.origins.filter(({ url }) => url !== tunnel.url) ?? [];

export function getSelectedOrigin(session: JoinInfoSource): Site['origins'][number] | undefined {
  const origins = getLocalOrigins(session);
  return origins.find(({ url }) => url === session.data.settings.origin) ?? origins[0];
}

/** Browsers default to HTTP for a numeric address, so only the `http://` prefix can be omitted. */
export const formatDisplayAddress = (url: string): string => url.replace(/^http:\/\//, '').replace(/\/$/, '');

/** Renders text between asterisks in bold, so that a translation can position it. Not for user-supplied text. */
const renderBoldMarkup = (text: Text): unknown[] =>
  t(text)
    .split('*')
    .map((part, index) => (index % 2 === 0 ? part : html`<b>${part}</b>`));

function renderQrCode(text: string): TemplateResult {
  const { modules } = create(text, { errorCorrectionLevel: 'M' });
  const squares = Array.from(modules.data, (isDark, index) =>
    isDark ? `M${index % modules.size} ${Math.floor(index / modules.size)}h1v1h-1z` : '',
  );
  const size = modules.size + 2 * QUIET_ZONE_MODULES;
  const viewBox = `${-QUIET_ZONE_MODULES} ${-QUIET_ZONE_MODULES} ${size} ${size}`;
  const label = t(msg('QR code to join'));
  return html`<svg class="qr" role="img" aria-label=${label} viewBox=${viewBox} shape-rendering="crispEdges">
    <path d=${squares.join('')} />
  </svg>`;
}

function getJoinInfo(session: JoinInfoSource): { url: string; address: string; code: string } | null {
  const { claim, site, joinToken } = session.link;
  const origin = session.tunnel.url ?? getSelectedOrigin(session)?.url;
  if (!origin || !site || !claim.code || !joinToken) return null;
  const { code } = claim;
  return { url: `${origin}/join?t=${joinToken}&room=${code}`, address: `${formatDisplayAddress(origin)}/join`, code };
}

export function renderJoinCard(session: JoinInfoSource): TemplateResult {
  const { site } = session.link;
  const joinInfo = getJoinInfo(session);
  if (!joinInfo) {
    const text = site
      ? msg('This computer is on no network, so phones cannot reach it. Join the Wi-Fi and reload.')
      : msg('Opening a room…');
    return html`<div class="join-card"><p class="qr absent">${renderIcon('wifi')}${t(text)}</p></div>`;
  }
  const instruction =
    site?.home && !session.tunnel.url ? msg('Join the same Wi-Fi, then scan') : msg('Scan with your phone');
  return html`<div class="join-card">
    ${guard([joinInfo.url, pageLanguage.revision], () => renderQrCode(joinInfo.url))}
    <p class="how fit">
      ${session.accessList.locked ? html`${renderIcon('lock')}${t(msg('The room is locked'))}` : html`${renderIcon('wifi')}${t(instruction)}`}
    </p>
    <p class="address fit ${session.tunnel.url ? 'long' : ''}">
      ${renderBoldMarkup(msg('or go to *{address}*', { address: joinInfo.address }))}
    </p>
    <p class="code">${renderBoldMarkup(msg('Room *{code}*', { code: joinInfo.code }))}</p>
  </div>`;
}

/** Compact join code for screens other than the lobby. A tunnel's address would crowd the title, so it is omitted. */
export function renderJoinChip(session: TvSession): TemplateResult | typeof nothing {
  const joinInfo = getJoinInfo(session);
  if (!joinInfo || session.accessList.locked) return nothing;
  return html`<div class="join-chip">
    <p>
      ${session.tunnel.url ? nothing : html`<span>${joinInfo.address}</span>`}<span class="code"
        >${renderBoldMarkup(msg('Room *{code}*', { code: joinInfo.code }))}</span
      >
    </p>
    ${guard([joinInfo.url, pageLanguage.revision], () => renderQrCode(joinInfo.url))}
  </div>`;
}

/** The browser's certificate warning replaces the phone page, so the TV shows the steps to proceed. */
export function renderCertificateWarningHelp(session: TvSession): TemplateResult | typeof nothing {
  const names = session.namesAtWarning.map((name) => name || t(msg('Guest')));
  if (names.length === 0 || !session.link.site?.selfSigned) return nothing;
  return html`<div class="help fit" role="status">
    <h2>
      ${renderIcon('lock')}${t(msg('{names}: your phone warns you once. It is safe here.', { names: names.slice(0, 4).join(', ') }))}
    </h2>
    <p><b>iPhone</b> ${t(msg('Show Details, then “visit this website”, then Visit Website.'))}</p>
    <p><b>Android</b> ${t(msg('Advanced, then Proceed.'))}</p>
  </div>`;
}

export function renderJoinHelp(session: TvSession, isJoinHelpDue: boolean): TemplateResult {
  const warning = renderCertificateWarningHelp(session);
  if (warning !== nothing) return warning;
  if (!isJoinHelpDue || !session.link.site?.home || session.tunnel.url) {
    const { menuHolder } = session.members;
    return html`<h2 class="prompt fit">
      ${t(menuHolder ? msg('{name}, pick a game', { name: session.profiles.getForMember(menuHolder).name }) : msg('Your phone is the controller'))}
    </h2>`;
  }
  const hasOtherOrigins = session.link.site.origins.length > 1;
  return html`<div class="help fit" role="status">
    <h2>${renderIcon('help')}${t(msg('Phone will not connect?'))}</h2>
    <p>${renderBoldMarkup(msg('Turn off *mobile data*. Leave any *guest Wi-Fi*, which keeps devices apart.'))}</p>
    <p>
      ${renderBoldMarkup(msg('Let Node through this computer’s *firewall*.'))}${hasOtherOrigins ? ` ${t(msg('Or try another address in Settings.'))}` : ''}
    </p>
    <p>${renderBoldMarkup(msg('Allow browsers *Nearby devices* on Android, and *Local Network* on a Mac.'))}</p>
  </div>`;
}
