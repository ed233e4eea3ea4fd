import '../styles/base.css';
import { ScreenWakeLock } from '@swingcast/shared/utilities/wake-lock';
import { PhoneLink } from '../link/index.ts';
import { restoreAccessibilitySettings } from '../shell/accessibility-settings.ts';
import { bindPageLifecycle, getPeerFactory } from '../shell/browser-link.ts';
import { showPage } from '../shell/show-page.ts';
import { loadTicket } from '../shell/ticket-store.ts';
import { DiagnosticsPage } from './diagnostics-page.ts';
import './diagnostics.css';

restoreAccessibilitySettings();
const ticket = loadTicket();
const link = ticket && new PhoneLink({ url: location.origin, ticket, watchOnly: true, openPeer: getPeerFactory() });
if (link) {
  bindPageLifecycle(link);
  link.join();
}
void showPage(() => new DiagnosticsPage(link));
new ScreenWakeLock();
