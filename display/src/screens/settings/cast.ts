import { createBackItem, createButtonItem, renderIcon } from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import type { IconName } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html } from 'lit';
import { msg } from '../../messages.ts';
import { formatDisplayAddress, getSelectedOrigin } from '../components/join-card.ts';
import { createRouteItem } from '../components/menu.ts';
import type { Screen, Ui } from '../screen.ts';
import { createFullScreenItem } from './settings.ts';

export function createCastScreen(ui: Ui): Screen {
  const { session, platform } = ui;
  function getCastMethods(): [IconName, Text, Text][] {
    const origin = getSelectedOrigin(session);
    const formatOpenInstruction = (address: string): Text =>
      session.link.site?.home
        ? msg('Open {address} and move the game there.', { address })
        : msg('Open {address} and play there.', { address });
    const browserInstruction = origin && formatOpenInstruction(formatDisplayAddress(origin.url));
    return [
      ['tv', msg('A cable'), msg('Plug this computer in by HDMI and go full screen. The least lag.')],
      ['wifi', msg('The TV’s own browser'), browserInstruction ?? msg('It needs a network.')],
      ['cast', msg('Cast this tab'), msg('In Chrome or Edge: the browser’s menu, then Cast.')],
      ['phone', 'AirPlay', msg('On a Mac or iPad: Control Centre, then Screen Mirroring.')],
    ];
  }
  const castItem = createButtonItem('cast', msg('Choose a TV'), () => platform.casting.start(), {
    tone: 'primary',
    icon: 'cast',
    tvOnly: true,
    help: msg('The game moves there with your songs, and everyone keeps their seat.'),
  });
  const lagHelp = msg('Whichever way you choose, set this once the picture is on the TV.');
  return {
    title: msg('Cast to TV'),
    renderBody: () =>
      html`<ul class="ways fit">
        ${getCastMethods().map(
          ([iconName, title, instruction]) =>
            html`<li>
              ${renderIcon(iconName)}
              <div><strong>${t(title)}</strong><span>${t(instruction)}</span></div>
            </li>`,
        )}
      </ul>`,
    getItems: () => [
      ...(platform.casting.isAvailable ? [castItem] : []),
      createRouteItem(ui, msg('Screen lag'), { to: 'calibration' }, { icon: 'clock', help: lagHelp }),
      createFullScreenItem(ui),
      createBackItem(ui),
    ],
  };
}
