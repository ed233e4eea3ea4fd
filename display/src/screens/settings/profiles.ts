// Screens for renaming, merging and deleting profiles.
import {
  createBackItem,
  createButtonItem,
  createConfirmationScreen,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
} from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import type { Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { UndoableChange } from '../../store/projection.ts';
import { countMatchesPlayed } from '../../store/records.ts';
import type { Profile } from '../../store/store-format.ts';
import { renderCharacterPortrait } from '../components/character.ts';
import { createNameField } from '../components/name-field.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import { createPaginator } from '../components/paginator.ts';
import type { Screen, Ui } from '../screen.ts';
import { createScreenItem } from '../screen-items.ts';
import { compareProfileNames } from '../sharing.ts';

const formatMatchCount = (profile: Profile): Text =>
  msg('{n, plural, one {# match} other {# matches}}', { n: countMatchesPlayed(profile) });

function renderProfileCard({ session }: Ui, profile: Profile, content: TemplateResult): TemplateResult {
  return html`<div class="notice-card profile-card">
    ${renderCharacterPortrait(session.characters.getForProfile(profile))}${content}
  </div>`;
}

function createProfileListScreen(
  ui: Ui,
  screenContent: Pick<Screen, 'title' | 'renderBody'>,
  predicate: (profile: Profile) => boolean,
  createScreen: (profile: Profile) => Screen,
): Screen {
  const paginate = createPaginator();
  const toItem = (profile: Profile): MenuItem =>
    createScreenItem(ui, profile.id.slice(0, 32), profile.name, () => createScreen(profile), {
      note: formatMatchCount(profile),
      captainOnly: true,
    });
  const listProfiles = (): Profile[] => ui.session.profiles.all.filter(predicate).sort(compareProfileNames);
  return { ...screenContent, getItems: () => [...paginate(listProfiles(), toItem), createBackItem(ui)] };
}

/** The name is typed on the TV, since a phone used for swings must not contain a text field. */
function createRenameScreen(ui: Ui, profile: Profile): Screen {
  const field = createNameField(ui, profile.name, saveName);
  function saveName(): void {
    ui.session.profiles.rename(profile.id, field.getValue());
    ui.closeScreen();
  }
  return {
    title: msg('Rename {name}', { name: profile.name }),
    renderBody: () => renderProfileCard(ui, profile, field.render()),
    getHeaderWidgets: () => [
      createHeadingWidget(msg('Rename {name}', { name: profile.name })),
      createNoteWidget(msg('Type the name on the TV.')),
    ],
    getItems: () => [
      createButtonItem('save', msg('Save the name'), saveName, { tone: 'primary', icon: 'check', captainOnly: true }),
      createBackItem(ui),
    ],
  };
}

function createProfileDetailScreen(ui: Ui, profile: Profile): Screen {
  const { membership, profiles } = ui.session;
  const createPrompt = (prompt: { title: Text; detail: Text; confirmLabel: Text }, onConfirm: () => void): Screen =>
    createConfirmationScreen(ui, {
      ...prompt,
      cancelLabel: msg('No, change nothing'),
      tvOnly: true,
      onConfirm() {
        onConfirm();
        ui.closeScreen(screen);
      },
    });
  function createMergePrompt(target: Profile): Screen {
    const title = msg('Merge {name} into {kept}?', { name: profile.name, kept: target.name });
    const detail = msg('{kept} gets all their records, medals and phones. You can undo it under Profiles.', {
      kept: target.name,
    });
    const merge = (): void => membership.mergeProfiles(target.id, profile.id);
    return createPrompt({ title, detail, confirmLabel: msg('Yes, merge them') }, merge);
  }
  const createMergeTargetScreen = (): Screen => {
    const renderBody = (): TemplateResult =>
      renderNoticeCard('people', msg('Who else is {name}?', { name: profile.name }), msg('Pick the name to keep.'));
    const title = msg('Merge {name}', { name: profile.name });
    return createProfileListScreen(ui, { title, renderBody }, ({ id }) => id !== profile.id, createMergePrompt);
  };
  function createDeletePrompt(): Screen {
    const title = msg('Delete {name}?', { name: profile.name });
    const detail = msg('They leave the room and the leaderboards. You can undo it under Profiles.');
    return createPrompt({ title, detail, confirmLabel: msg('Yes, delete them') }, () =>
      membership.deleteProfile(profile.id),
    );
  }
  const screen: Screen = {
    get title() {
      return profile.name;
    },
    renderBody: () => renderProfileCard(ui, profile, html`<p class="big">${t(formatMatchCount(profile))}</p>`),
    getItems: () => [
      createScreenItem(ui, 'rename', msg('Rename'), () => createRenameScreen(ui, profile), {
        icon: 'keyboard',
        captainOnly: true,
      }),
      createScreenItem(ui, 'merge', msg('Merge'), createMergeTargetScreen, {
        icon: 'people',
        tvOnly: true,
        disabled: profiles.all.length < 2,
        help: msg('For one person who has two profiles.'),
      }),
      createScreenItem(ui, 'delete', msg('Delete // a profile'), createDeletePrompt, {
        icon: 'close',
        tone: 'danger',
        tvOnly: true,
      }),
      createBackItem(ui),
    ],
  };
  return screen;
}

function createUndoScreen(ui: Ui): Screen {
  const { membership, profiles } = ui.session;
  const paginate = createPaginator();
  function createUndoItem({ entryId, name, targetName }: UndoableChange): MenuItem {
    const label = targetName
      ? msg('Split {name} from {target}', { name, target: targetName })
      : msg('Bring back {name}', { name });
    function undoChange(): void {
      membership.undoProfileChange(entryId);
      ui.closeScreen();
    }
    return createButtonItem(entryId, label, undoChange, { icon: 'again', tvOnly: true });
  }
  return {
    title: msg('Undo'),
    renderBody: () => renderNoticeCard('again', msg('Merged and deleted profiles come back with all their records.')),
    getItems: () => [...paginate([...profiles.undoableChanges].reverse(), createUndoItem), createBackItem(ui)],
  };
}

export function createProfilesScreen(ui: Ui): Screen {
  const { profiles } = ui.session;
  const renderBody = (): TemplateResult =>
    renderNoticeCard(
      'person',
      msg('{n, plural, one {# profile} other {# profiles}} on this TV.', { n: profiles.all.length }),
      msg('Pick one to rename, merge or delete it.'),
    );
  const createDetails = (profile: Profile): Screen => createProfileDetailScreen(ui, profile);
  const listScreen = createProfileListScreen(ui, { title: msg('Profiles'), renderBody }, () => true, createDetails);
  const undoItem = createScreenItem(ui, 'undo', msg('Undo'), () => createUndoScreen(ui), {
    icon: 'again',
    tvOnly: true,
  });
  const getItems = (): MenuItem[] => [
    ...(profiles.undoableChanges.length > 0 ? [undoItem] : []),
    ...(listScreen.getItems?.() ?? []),
  ];
  return { ...listScreen, getItems };
}
