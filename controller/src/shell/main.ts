import '../styles/base.css';
import { restoreAccessibilitySettings } from './accessibility-settings.ts';
import { Phone } from './phone.ts';
import { PlayPage } from './play-page.ts';
import './play.css';
import { showPage } from './show-page.ts';
import { loadTicket } from './ticket-store.ts';

function cancelUnlessScrolling(event: TouchEvent): void {
  const container = event.target instanceof Element ? event.target.closest('.scrolls') : null;
  const isScrolling = container && container.scrollHeight > container.clientHeight && event.touches.length === 1;
  if (!isScrolling && event.cancelable) event.preventDefault();
}

/** Disables zoom, pull-to-refresh and long-press menus where CSS alone does not, as in Safari. */
function disableBrowserGestures(): void {
  const cancelEvent = (event: Event): void => event.preventDefault();
  document.addEventListener('gesturestart', cancelEvent);
  document.addEventListener('contextmenu', cancelEvent);
  document.addEventListener('touchmove', cancelUnlessScrolling, { passive: false });
}

restoreAccessibilitySettings();
const ticket = loadTicket();
if (ticket?.code || ticket?.roomId) {
  const phone = new Phone(ticket);
  const page = new PlayPage(phone);
  phone.onChange = () => page.requestUpdate();
  void showPage(() => page);
  phone.start();
  disableBrowserGestures();
  // A new ticket in the same tab changes only the fragment, which does not reload the page.
  window.addEventListener('hashchange', () => location.reload());
} else {
  location.replace(`/join${location.search}`);
}
