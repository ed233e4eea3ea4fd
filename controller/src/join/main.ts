import { restoreAccessibilitySettings } from '../shell/accessibility-settings.ts';
import '../styles/base.css';
import { showPage } from '../shell/show-page.ts';
import { JoinPage } from './join-page.ts';
import './join.css';

restoreAccessibilitySettings();
void showPage(() => new JoinPage());

// After going back from the certificate warning, a page restored from the bfcache would have a closed socket.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
