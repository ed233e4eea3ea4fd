// A paged list of past matches, in groups: the evenings, or the head-to-heads.
import { type ButtonItem, createBackItem, createStepperItem, type MenuItem, wrapIndex } from '@swingcast/sdk/menus';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import { selectReel } from '../../session/history/highlight.ts';
import type { ResultEntry } from '../../store/match-history.ts';
import type { Screen, Ui } from '../screen.ts';
import { createScreenItem } from '../screen-items.ts';
import {
  createHighlightItems,
  createPastMatchScreen,
  type PastMatch,
  renderMatchRow,
  toPastMatch,
} from './past-match.ts';

export interface MatchList<Group> {
  title: Text;
  groups: Group[];
  /** The label of the stepper that selects a group. */
  groupLabel: Text;
  pageSize: number;
  /** How each row shows when its match ended. */
  timeStyle: 'date' | 'time';
  storedReplayIds: Set<string>;
  formatGroup(group: Group): Text;
  listEntries(group: Group): ResultEntry[];
  renderHeader?(group: Group): TemplateResult;
  renderEmpty(): TemplateResult;
  extraItems?: MenuItem[];
}

export function createMatchListScreen<Group>(ui: Ui, list: MatchList<Group>): Screen {
  const { groups, pageSize, storedReplayIds } = list;
  let selection = selectGroup(0);

  function selectGroup(groupIndex: number): { groupIndex: number; pageIndex: number; entries: ResultEntry[] } {
    const group = groups[groupIndex];
    return { groupIndex, pageIndex: 0, entries: group === undefined ? [] : list.listEntries(group) };
  }

  function listRows(): { match: PastMatch; item: ButtonItem }[] {
    const { entries, pageIndex } = selection;
    return entries.slice(pageIndex * pageSize, (pageIndex + 1) * pageSize).map((entry) => {
      const match = toPastMatch(ui.session, entry, storedReplayIds);
      const createScreen = (): Screen => createPastMatchScreen(ui, match);
      return {
        match,
        item: createScreenItem(ui, match.id, match.headline, createScreen, { note: match.title, inBody: true }),
      };
    });
  }

  function createSelectionItems(group: Group): MenuItem[] {
    const { entries, groupIndex, pageIndex } = selection;
    const pageCount = Math.ceil(entries.length / pageSize);
    const stepGroup = (direction: number): unknown =>
      (selection = selectGroup(wrapIndex(groupIndex, direction, groups.length)));
    const stepPage = (direction: number): unknown => (selection.pageIndex = wrapIndex(pageIndex, direction, pageCount));
    const position = msg('{number} of {count}', { number: pageIndex + 1, count: pageCount });
    // A party's clips are those of its rounds.
    const clips = entries.flatMap(({ match }) =>
      match && storedReplayIds.has(match.replayId ?? '') ? match.clips : [],
    );
    return [
      createStepperItem('group', list.groupLabel, list.formatGroup(group), stepGroup),
      ...(pageCount > 1 ? [createStepperItem('match-page', msg('Page'), position, stepPage)] : []),
      ...createHighlightItems(ui, selectReel(clips.reverse())),
    ];
  }

  return {
    title: list.title,
    renderBody() {
      const group = groups[selection.groupIndex];
      if (group === undefined) return list.renderEmpty();
      return html`${list.renderHeader?.(group) ?? nothing}
        <div class="past-matches" .style=${`--rows: ${pageSize}`}>
          ${listRows().map(({ match, item }) => renderMatchRow(ui, match, item, list.timeStyle))}
        </div>`;
    },
    getItems() {
      const group = groups[selection.groupIndex];
      const groupItems =
        group === undefined ? [] : [...createSelectionItems(group), ...listRows().map(({ item }) => item)];
      return [...groupItems, ...(list.extraItems ?? []), createBackItem(ui)];
    },
  };
}
