// Pairs this screen with the relay, or approves other screens.
import {
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  t,
} from '@swingcast/sdk/menus';
import { PAIRING_CODE_LENGTH, type PairingCommand, type PairingStatus } from '@swingcast/shared/protocol';
import { type Text, TextError } from '@swingcast/shared/text';
import { html } from 'lit';
import { msg } from '../../messages.ts';
import { renderMenu } from '../components/menu.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import type { Screen, Ui } from '../screen.ts';
import { createConfirmationItem, createScreenItem } from '../screen-items.ts';

const POLL_INTERVAL_MS = 1500;
const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

const ERROR_TEXTS: Record<Required<PairingStatus>['error'], Text> = {
  'wrong-code': msg('that is not the code; it changes each time that Swingcast starts'),
  'too-many': msg('too many tries; wait a minute'),
  'no-request': msg('that screen is no longer asking'),
};

type RunCommand = (command?: PairingCommand) => Promise<void>;

function createCodeScreen(ui: Ui, runCommand: RunCommand): Screen {
  const title = msg('Enter the code');
  let code = '';
  const formatCode = (): string => code.padEnd(PAIRING_CODE_LENGTH, '•').replace(/^.{4}/, '$& ');
  async function appendDigit(digit: string): Promise<void> {
    if (!DIGITS.includes(digit) || code.length === PAIRING_CODE_LENGTH) return;
    code += digit;
    if (code.length === PAIRING_CODE_LENGTH) await runCommand({ type: 'code', code }).finally(() => (code = ''));
  }
  const digitItems = DIGITS.map((digit) =>
    createButtonItem(`digit ${digit}`, digit, () => appendDigit(digit), { inBody: true }),
  );
  const deleteItem = createButtonItem('delete', msg('Delete'), () => (code = code.slice(0, -1)));
  return {
    title,
    renderBody: () =>
      html`<div class="notice-card keypad">
        <p>${t(msg('It is in the window where Swingcast was started.'))}</p>
        <output class="pairing-digits">${formatCode()}</output>${renderMenu(ui, digitItems, 'across')}
      </div>`,
    getHeaderWidgets: () => [createHeadingWidget(formatCode()), createNoteWidget(title)],
    getItems: () => [...digitItems, deleteItem, createBackItem(ui)],
    onCharacterTyped: appendDigit,
  };
}

function createUnpairedScreen(ui: Ui, getStatus: () => PairingStatus, runCommand: RunCommand): Screen {
  const requestItem = createButtonItem('request', msg('Ask a paired screen'), () => runCommand({ type: 'request' }), {
    icon: 'tv',
  });
  return {
    title: msg('Pair this screen'),
    renderBody() {
      const { requestId } = getStatus();
      if (!requestId)
        return renderNoticeCard(
          'tv',
          msg('Pair it once, and it shares the scores and songs on the computer that runs Swingcast.'),
        );
      return html`<div class="notice-card">
        <output class="pairing-digits">${requestId}</output>
        <p class="big">${t(msg('Allow this number on that computer, under Settings > Paired screens.'))}</p>
      </div>`;
    },
    getItems: () => [
      createScreenItem(ui, 'code', msg('Enter the code'), () => createCodeScreen(ui, runCommand), { icon: 'keyboard' }),
      requestItem,
      createBackItem(ui),
    ],
  };
}

/** Approval is `tvOnly`, because the captain may be a guest. */
function createPairedScreen(ui: Ui, getStatus: () => PairingStatus, runCommand: RunCommand): Screen {
  function createApprovalItem(requestId: string): MenuItem {
    const approve = (): Promise<void> => runCommand({ type: 'approve', requestId });
    const label = msg('Allow {number}', { number: requestId });
    return createButtonItem(`approve ${requestId}`, label, approve, { icon: 'check', tvOnly: true });
  }
  const unpairPrompt = {
    title: msg('Unpair every screen?'),
    detail: msg('No score or song is lost. A screen can be paired again.'),
    cancelLabel: msg('No, change nothing'),
    confirmLabel: msg('Yes, unpair them'),
    tvOnly: true,
    onConfirm: () => runCommand({ type: 'unpair-all' }),
  };
  const unpairItem = createConfirmationItem(ui, 'unpair', msg('Unpair all'), unpairPrompt, {
    tone: 'danger',
    tvOnly: true,
  });
  return {
    title: msg('Paired screens'),
    renderBody: () =>
      renderNoticeCard(
        'tv',
        msg('This screen is paired.'),
        msg(
          'When another screen asks, its number shows here. Allow only a number that you can see on your own screen.',
        ),
      ),
    getItems: () => [
      // Back is first, so that a request that appears never takes the focus.
      createBackItem(ui),
      ...getStatus().pendingRequestIds.map(createApprovalItem),
      ...(getStatus().screenCount > 0 ? [unpairItem] : []),
    ],
  };
}

export async function createPairingScreen(ui: Ui): Promise<Screen> {
  const { platform } = ui;
  let status = await platform.fetchPairingStatus();
  const { isPaired } = status;
  const runCommand: RunCommand = async (command) => {
    status = await platform.fetchPairingStatus(command);
    ui.notifyChange();
    if (status.error) throw new TextError(ERROR_TEXTS[status.error]);
    // The relay reads the cookie when a socket connects. The room and this screen survive the reload.
    if (status.isPaired !== isPaired) platform.reloadPage();
  };
  const screen = (isPaired ? createPairedScreen : createUnpairedScreen)(ui, () => status, runCommand);
  const timer = setInterval(() => {
    if (!ui.screens.includes(screen)) clearInterval(timer);
    // The page already reports a relay that is down.
    else runCommand().catch(() => {});
  }, POLL_INTERVAL_MS);
  return screen;
}
