import { renderIcon, t } from '@swingcast/sdk/menus';
import { loadJapaneseStylesheet, watchForJapanese } from '@swingcast/sdk/stage/japanese-font';
import { pageLanguage } from '@swingcast/shared/language';
import { html, render } from 'lit';
import { msg } from '../messages.ts';
import { createBrowserStorage } from '../platform/browser-storage.ts';
import { renderLogo } from '../screens/components/graphics.ts';
import { EarlyJoinCard } from './early-join-card.ts';
import { fitScreen } from './tv-screen.ts';

/** In CSS pixels. Tablets are larger, and TVs that report a smaller size have no touch screen. */
const MAX_PHONE_WIDTH_PX = 600;

function isPhone(): boolean {
  const isSmall = Math.min(screen.width, screen.height) < MAX_PHONE_WIDTH_PX;
  return isSmall && navigator.maxTouchPoints > 0 && !new URLSearchParams(location.search).has('tv');
}

/** A phone that opens the TV URL most likely means to join as a player, so this is shown instead of a room. */
function showJoinPrompt(): void {
  document.body.textContent = '';
  render(
    html`<main class="phone-visitor">
      ${renderLogo()}
      <p>${t(msg('This page is for the big screen. Your phone is the controller.'))}</p>
      <a class="item primary" href="/join">${renderIcon('phone')}${t(msg('Join as a player'))}</a>
      <a class="item quiet" href="/?tv">${renderIcon('tv')}${t(msg('Use this as the TV'))}</a>
    </main>`,
    document.body,
  );
}

async function startApp(): Promise<void> {
  const isPresented = new URLSearchParams(location.search).has('presented');
  const isPhoneVisitor = !isPresented && isPhone();
  await pageLanguage.start(isPhoneVisitor ? 'phone' : 'tv');
  if (isPhoneVisitor) return showJoinPrompt();
  const screen = fitScreen();
  if (pageLanguage.activeLanguage === 'ja') void loadJapaneseStylesheet();
  else watchForJapanese(screen);
  const storage = createBrowserStorage(() => localStorage);
  // A cast receiver page gets its room from the handover.
  const earlyJoinCard = isPresented ? null : new EarlyJoinCard(screen, storage);
  const unsupportedBrowserNotice = document.getElementById('too-old');
  unsupportedBrowserNotice?.remove();
  try {
    await earlyJoinCard?.relayResponse;
    const { startTv } = await import('./start-tv.ts');
    await startTv(screen, storage, earlyJoinCard);
  } catch (error) {
    earlyJoinCard?.earlyLink.link.close();
    if (unsupportedBrowserNotice) screen.replaceWith(unsupportedBrowserNotice);
    throw error;
  } finally {
    earlyJoinCard?.remove();
  }
}

void startApp();
