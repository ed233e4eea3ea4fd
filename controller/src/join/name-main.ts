import { NAME_PURPOSES } from '@swingcast/shared/pad';
import { readTicket } from '../link/index.ts';
import { restoreAccessibilitySettings } from '../shell/accessibility-settings.ts';
import '../styles/base.css';
import { showPage } from '../shell/show-page.ts';
import { takeFragmentTicket } from '../shell/ticket-store.ts';
import './join.css';
import { NamePage } from './name-page.ts';

restoreAccessibilitySettings();
const ticket = takeFragmentTicket() ?? readTicket(history.state);
const purpose = NAME_PURPOSES.find((candidate) => candidate === new URLSearchParams(location.search).get('for'));
if (ticket && purpose) void showPage(() => new NamePage(ticket, purpose));
else location.replace('/play');

// A page restored from the bfcache would reuse the ID of the profile that it created.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
