import {
  type Game,
  isTurnBased,
  type Listing,
  type Meta,
  narrowSeatOptions,
  type Option,
  type Options,
  type OptionSpec,
  type Player,
} from '@swingcast/sdk/engine';
import {
  createBackItem,
  createButtonItem,
  type MenuItem,
  type MenuMusic,
  renderChoiceList,
  renderIcon,
  type StepperItem,
  t,
} from '@swingcast/sdk/menus';
import { joined, type Text, textOf } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import { describeBinding, resolveBindings } from '../../platform/keys/bindings.ts';
import { KEYBOARD_DEVICE, type Member } from '../../room/members.ts';
import { getRivalOptions, isLadderMatch, listUnlockedRivals } from '../../session/history/ladder.ts';
import { isBotCountRelevant, isBotSkillRelevant } from '../../session/match/lineup.ts';
import { loadGame, loadOptionSpec } from '../../session/match/load-game.ts';
import type { TvSession } from '../../session/tv-session.ts';
import { listInstructionLines } from '../announcements.ts';
import { createRotationItem, createSitOutItems } from '../bench-items.ts';
import { renderCharacterPortrait } from '../components/character.ts';
import { createLibraryItems, createPickerItems } from '../components/library-items.ts';
import { createRouteItem } from '../components/menu.ts';
import { listPresentPlayers } from '../how-to/card-players.ts';
import { renderHowToCard } from '../how-to/instructions.ts';
import {
  createBotCountItem,
  createBotSkillItem,
  createOptionItems,
  createSeatOptionItems,
  formatSeatOptionNote,
} from '../option-items.ts';
import type { Screen, Ui } from '../screen.ts';
import { createConfirmationItem, createScreenItem } from '../screen-items.ts';
import { createLessonItem } from './match-items.ts';

function createMoreSettingsScreen(
  ui: Ui,
  listing: Listing,
  spec: OptionSpec,
  renderCard: () => TemplateResult,
): Screen {
  const { meta } = listing;
  const resetPrompt = {
    title: msg('Use the default settings?'),
    detail: msg('What you chose for {game} will be forgotten.', { game: meta.title }),
    cancelLabel: msg('No, keep mine'),
    confirmLabel: msg('Yes, use the defaults'),
    onConfirm: () => ui.session.data.setGameOptions(meta.id, {}),
  };
  const bindingsItem = createRouteItem(
    ui,
    msg('Keyboard and gamepad'),
    { to: 'bindings', listing },
    { icon: 'keyboard' },
  );
  return {
    title: msg('{game} settings', { game: meta.title }),
    renderBody: renderCard,
    getItems: () => [
      ...createOptionItems(ui.session, meta.id, spec, 'more'),
      ...(meta.localPlay ? [bindingsItem] : []),
      createRouteItem(ui, msg('Screen lag'), { to: 'calibration' }, { icon: 'clock' }),
      createConfirmationItem(ui, 'defaults', msg('Use the defaults'), resetPrompt, { icon: 'again', tone: 'quiet' }),
      createBackItem(ui),
    ],
  };
}

/** Renders a game's medals, each with the avatars of the members who have earned it. */
function renderMedalRow({ members, profiles, characters }: TvSession, { id: game, medals = [] }: Meta): unknown {
  if (medals.length === 0) return nothing;
  return html`<ul class="medals fit" aria-label=${t(msg('Medals'))}>
    ${medals.map(({ id, title, goal }) => {
      const hasMedal = (member: Member): unknown => profiles.getForMember(member).progress[game]?.earned.includes(id);
      const holders = members.bySeat.filter(hasMedal);
      return html`<li class=${holders.length > 0 ? 'won' : ''}>
        <strong>${renderIcon('medal')}${t(title)}</strong>
        <p>${t(goal)}</p>
        <span class="holders"
          >${holders.map((member) => renderCharacterPortrait(characters.getForMember(member)))}</span
        >
      </li>`;
    })}
  </ul>`;
}

function renderKeyboardHint({ gameRegistry, data }: TvSession, { meta }: Game): TemplateResult | typeof nothing {
  const keys = meta.localPlay ? gameRegistry.getKeyMap(meta) : undefined;
  const bindings = keys && resolveBindings(keys, data.settings.bindings);
  const key = keys?.sticks.flatMap(({ id }) => bindings?.[`${id}-press`] ?? []).find(({ type }) => type === 'key');
  if (!key) return nothing;
  return html`<p class="hint fit">
    ${renderIcon('keyboard')}${t(msg('No phone? Press {key}, or a gamepad’s button, to take a seat.', { key: describeBinding(key) }))}
  </p>`;
}

export async function createGameSetupScreen(ui: Ui, listing: Listing): Promise<Screen> {
  const { session } = ui;
  const game = await loadGame(listing);
  const { meta } = game;
  let spec = await loadOptionSpec(game);
  const getSavedOptions = (): Options => session.data.getGameOptions(meta.id, spec);
  /** A ladder match has one player, against their next rival. */
  const getPlayingMembers = (): Member[] => {
    const members = session.bench.selectPlayers(game, getSavedOptions());
    return isLadderMatch(listing, getSavedOptions()) ? members.slice(0, 1) : members;
  };
  const getOptions = (): Options => {
    const [options, [challenger]] = [getSavedOptions(), getPlayingMembers()];
    if (!isLadderMatch(listing, options)) return options;
    const rival = listUnlockedRivals(challenger && session.profiles.getForMember(challenger), listing).pop();
    return getRivalOptions(listing, options, rival);
  };
  const findListOption = (): (Option & { kind: 'choice' }) | undefined =>
    spec.find((option): option is Option & { kind: 'choice' } => option.kind === 'choice' && 'open' in option);
  const getSeatItems = (member: Member): StepperItem[] =>
    createSeatOptionItems(session, member, game, narrowSeatOptions(spec, getOptions(), game.seatOptions));

  /** Returns the players for a match started now, or the reason that none can start. */
  function tryBuildLineup(): Player[] | Text {
    if (getPlayingMembers().length + session.bots.count === 0 && !meta.localPlay)
      return msg('This game needs a phone: scan the code');
    try {
      const players = session.matches
        .buildLineup(game, getOptions(), session.bots.count, getPlayingMembers())
        .map(({ player }) => player);
      return game.castBots?.(getOptions(), players) ?? players;
    } catch (error) {
      return textOf(error);
    }
  }

  function getCardPlayers(): Player[] {
    const players = tryBuildLineup();
    return Array.isArray(players) ? players : listPresentPlayers(session).slice(0, meta.seats[1]);
  }

  function renderCard(isCompact = false): TemplateResult {
    return renderHowToCard(game, getOptions(), getCardPlayers(), isCompact);
  }

  function startMatch(): Promise<void> {
    if (getPlayingMembers().length + session.bots.count === 0) session.membership.seatLocalDevice(KEYBOARD_DEVICE);
    const members = isLadderMatch(listing, getOptions()) ? getPlayingMembers() : undefined;
    return session.matches.start({ listing, options: getOptions(), members, botCount: session.bots.count });
  }

  function createLessonItems(): MenuItem[] {
    const hasMotionPlayer = session.members.present.some(({ control }) => control === 'motion');
    const warmUp = meta.swings && hasMotionPlayer ? session.gameRegistry.find('warm-up') : undefined;
    return [...(meta.extras ?? []), ...(warmUp ? [warmUp] : [])].map((lesson) => ({
      ...createLessonItem(session, lesson),
      disabled: getPlayingMembers().length === 0,
    }));
  }

  /** Seat options labelled with the member's name, for a member without their own phone. */
  function createNamedSeatItems(member: Member): MenuItem[] {
    const { name } = session.profiles.getForMember(member);
    return getSeatItems(member).map((item, index) => ({
      ...item,
      id: `${item.id} ${member.seat}`,
      label: index === 0 ? name : joined([name, item.label], ': '),
    }));
  }

  /** Offers turn-based options, which members who share a phone need in order to play. */
  function createTurnModeItems(): MenuItem[] {
    const hasSharedPhone = session.members.present.some(({ sharesPhone }) => sharesPhone);
    if (!hasSharedPhone || !game.turnOptions || isTurnBased(game, getOptions())) return [];
    const applyTurnOptions = (): void => session.data.setGameOptions(meta.id, { ...getOptions(), ...game.turnOptions });
    const help = msg('So that those who share a phone can play too.');
    return [createButtonItem('turns', msg('Play in turns'), applyTurnOptions, { icon: 'people', help })];
  }

  /** Returns only the bot settings that affect this match. */
  function createBotItems(players: Player[]): MenuItem[] {
    const isCountRelevant =
      !session.bench.isInUse && isBotCountRelevant(game, getOptions(), getPlayingMembers().length);
    const hasPlayers = players.length > 0 && getPlayingMembers().length + session.bots.count > 0;
    const isSkillRelevant = hasPlayers && isBotSkillRelevant(game, getOptions(), players);
    return [
      ...(isCountRelevant ? [createBotCountItem(session)] : []),
      ...(isSkillRelevant ? [createBotSkillItem(session)] : []),
    ];
  }

  function getItems(): MenuItem[] {
    const players = tryBuildLineup();
    const note = Array.isArray(players) ? undefined : players;
    const localMembers = getPlayingMembers().filter(({ control }) => control === 'local');
    const createMoreSettings = (): Screen => createMoreSettingsScreen(ui, listing, spec, renderCard);
    const disabled = note !== undefined;
    return [
      createButtonItem('start', msg('Start'), startMatch, { tone: 'primary', icon: 'play', disabled, note }),
      ...createOptionItems(session, meta.id, spec, 'setup'),
      ...createPickerItems(ui, listing),
      ...localMembers.flatMap(createNamedSeatItems),
      ...createTurnModeItems(),
      ...(session.bench.isInUse ? [createRotationItem(session)] : []),
      ...createBotItems(Array.isArray(players) ? players : []),
      ...createLessonItems(),
      ...createLibraryItems(ui, [listing]),
      createScreenItem(ui, 'more', msg('More settings'), createMoreSettings, { icon: 'settings' }),
      createBackItem(ui),
    ];
  }

  function renderBody(): TemplateResult {
    const option = findListOption();
    const selectChoice = (key: string, value: string): void =>
      ui.runWithErrorNotice(() => session.data.setGameOptions(meta.id, { ...getOptions(), [key]: value }));
    const list =
      option &&
      renderChoiceList(option.choices, String(getOptions()[option.key]), (value) => selectChoice(option.key, value));
    return html`${list ?? nothing}${renderCard(!!option)}${renderMedalRow(session, meta)}${renderKeyboardHint(session, game)}`;
  }

  function getPreviewMusic(): MenuMusic {
    const options = getOptions();
    return {
      key: `${meta.id} ${String(options[findListOption()?.key ?? ''])}`,
      load: async () => game.loadPreview?.(options) ?? Promise.reject(new Error(`${meta.id} has no loadPreview()`)),
    };
  }

  return {
    title: meta.title,
    localPlay: meta.localPlay ? meta : undefined,
    renderBody,
    getItems,
    getMemberItems: (member) => [
      ...getSeatItems(member),
      ...getPlayingMembers()
        .filter(({ sharesPhone, device }) => sharesPhone && device === member.device)
        .flatMap(createNamedSeatItems),
      ...createSitOutItems(session, member),
    ],
    getNextPlayers: getPlayingMembers,
    getMemberNote: (member) =>
      getPlayingMembers().includes(member) ? formatSeatOptionNote(getSeatItems(member), game) : undefined,
    getAnnouncements: () => [meta.title, ...listInstructionLines(game, getOptions(), getCardPlayers())],
    getMusic: game.loadPreview ? getPreviewMusic : undefined,
    // Reload the spec, since the library may have changed the choices.
    onResume: async () => (spec = await loadOptionSpec(game)),
  };
}
