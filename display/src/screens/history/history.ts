import { createButtonItem, t } from '@swingcast/sdk/menus';
import { dateText } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { HeadToHead } from '../../session/history/history.ts';
import { getCharacterStyle, renderCharacterBody } from '../components/character.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import type { Screen, Ui } from '../screen.ts';
import { createScreenItem } from '../screen-items.ts';
import { formatHeadToHead } from './head-to-head-text.ts';
import { createMatchListScreen } from './match-list.ts';
import { getProfilePerson } from './person.ts';
import { openReplayFile } from './replay.ts';

function renderHeadToHead({ session }: Ui, headToHead: HeadToHead): TemplateResult {
  const { profiles, winCounts } = headToHead;
  const [leader, opponent] = profiles.map((profile, index) => {
    const person = getProfilePerson(session, profile);
    const reaction = winCounts[0] === winCounts[1] ? 'idle' : index === 0 ? 'cheer' : 'sulk';
    return html`<div class="contender" .style=${getCharacterStyle(person.character)}>
      ${renderCharacterBody(person.character, { animation: reaction })}<strong class="fit">${person.name}</strong>
    </div>`;
  });
  return html`<div class="head-to-head" role="img" aria-label=${t(formatHeadToHead(headToHead))}>
    ${leader}
    <p class="fit">${winCounts.join('–')}</p>
    ${opponent}
  </div>`;
}

/** Pairs who are in the room come first. */
function createHeadToHeadsScreen(ui: Ui, storedReplayIds: Set<string>): Screen {
  const { history, profiles, members } = ui.session;
  const allHeadToHeads = history.listHeadToHeads(profiles.all);
  const isInRoom = (headToHead: HeadToHead): boolean =>
    headToHead.profiles.every(({ id }) => members.findByProfile(id));
  const groups = [...allHeadToHeads.filter(isInRoom), ...allHeadToHeads.filter((headToHead) => !isInRoom(headToHead))];
  return createMatchListScreen(ui, {
    title: msg('Head-to-heads'),
    groups,
    groupLabel: msg('Players'),
    pageSize: 3,
    timeStyle: 'date',
    storedReplayIds,
    formatGroup: (group) => msg('{number} of {count}', { number: groups.indexOf(group) + 1, count: groups.length }),
    listEntries: (group) => history.listMatchesBetween(group.profiles),
    renderHeader: (group) => renderHeadToHead(ui, group),
    renderEmpty: () =>
      renderNoticeCard(
        'people',
        msg('Nobody has a rivalry yet.'),
        msg('Play a match against each other to begin one.'),
      ),
  });
}

export async function createHistoryScreen(ui: Ui): Promise<Screen> {
  const { history, matches } = ui.session;
  const storedReplayIds = await matches.replays.listIds();
  const pickReplay = (): void =>
    ui.platform.pickFiles(
      '.json,application/json',
      ([file]) => file && ui.runWithErrorNotice(() => openReplayFile(ui, file)),
    );
  return createMatchListScreen(ui, {
    title: msg('History'),
    groups: history.listDates(),
    groupLabel: msg('Evening'),
    pageSize: 5,
    timeStyle: 'time',
    storedReplayIds,
    formatGroup: (date) => dateText(Date.parse(`${date}T12:00`), 'date'),
    listEntries: (date) => history.listMatchesOn(date),
    renderEmpty: () =>
      renderNoticeCard('clock', msg('No matches yet.'), msg('Every match is kept here, with its best moment.')),
    extraItems: [
      createScreenItem(ui, 'head-to-heads', msg('Head-to-heads'), () => createHeadToHeadsScreen(ui, storedReplayIds), {
        icon: 'people',
      }),
      createButtonItem('open-replay', msg('Open a replay'), pickReplay, { icon: 'play', tvOnly: true }),
    ],
  });
}
