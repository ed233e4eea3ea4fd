import type { Player, Setup } from '@swingcast/sdk/engine';
import {
  applyItem,
  createPortraitLayers,
  findItemPart,
  getCharacter,
  selectSignature,
} from '@swingcast/shared/character';
import { type Character, type CharacterSignature, ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import type { Identity } from '@swingcast/shared/protocol';
import { dequal } from 'dequal/lite';
import type { Member, MembersView } from '../../room/members.ts';
import type { Profile } from '../../store/store-format.ts';
import type { Profiles } from '../profiles.ts';
import type { RoomStateStore } from '../room-state-store.ts';

const MAX_CROWD_SIZE = 16;

/** The part of `MatchSession` that is needed here. */
interface CurrentMatch {
  readonly match: { readonly setup: Setup };
  getSeat(member: Member): number | undefined;
}

export interface CharacterDependencies {
  state: RoomStateStore;
  members: MembersView;
  profiles: Profiles;
  getMatch: () => CurrentMatch | null;
}

const getSignature = ({ colour, shape }: Character): CharacterSignature => ({ colour, shape });

/**
 * How everyone in the room looks. Members get their own colour and shape in join order. One whose colour or shape is in
 * use gets a variant, which is stored with the room and not with the profile.
 */
export class Characters {
  private cache: { inputs: unknown[]; charactersById: Map<string, Character> } | null = null;
  private readonly portraits = new WeakMap<Character, Identity['portrait']>();
  private readonly dependencies: CharacterDependencies;

  constructor(dependencies: CharacterDependencies) {
    this.dependencies = dependencies;
  }

  getForMember(member: Member): Character {
    return this.getForProfile(this.dependencies.profiles.getForMember(member));
  }

  /** Returns the variant of a profile that has one, and otherwise its own character. */
  getForProfile(profile: Readonly<Profile>): Character {
    return this.resolveMembers().get(profile.id) ?? getCharacter(profile);
  }

  getPhoneArt(member: Member): Pick<Identity, 'character' | 'portrait'> {
    const character = this.getForMember(member);
    const portrait = this.portraits.get(character) ?? createPortraitLayers(character, 'neutral');
    this.portraits.set(character, portrait);
    return { character, portrait };
  }

  /** Whether the member's own colour or shape is in use by someone else. */
  hasVariant(member: Member, part: keyof CharacterSignature): boolean {
    return this.getForMember(member)[part] !== getCharacter(this.dependencies.profiles.getForMember(member))[part];
  }

  /** Returns the other member who has the colour or shape `itemId`. */
  findOtherWearer(member: Member, itemId: string): Member | undefined {
    const isWearing = (other: Member): boolean =>
      Object.values(getSignature(this.getForMember(other))).includes(itemId);
    return this.dependencies.members.all.find((other) => other !== member && isWearing(other));
  }

  /** Changes the member's variant if `itemId` replaces a part of it, and otherwise their own character. */
  wearItem(member: Member, itemId: string): void {
    const { state, profiles } = this.dependencies;
    const part = findItemPart(itemId);
    const profile = profiles.getForMember(member);
    if ((part === 'colour' || part === 'shape') && this.hasVariant(member, part)) {
      const variant = getSignature(applyItem(this.getForMember(member), itemId));
      state.update({ variants: { ...state.value.variants, [profile.id]: variant } });
    } else this.setOwnCharacter(member, applyItem(getCharacter(profile), itemId));
  }

  setOwnCharacter(member: Member, character: Character): void {
    const { profiles } = this.dependencies;
    const profile = profiles.getForMember(member);
    if (!dequal(character, profile.character)) profiles.updatePreferences(profile.id, { character });
  }

  /** Gives each bot a colour and shape of its own, and adds the profiles that are not in `playerIds` as the crowd. */
  completeSetup(setup: Setup, playerIds: string[]): Setup {
    const { members, profiles } = this.dependencies;
    const memberCharacters = members.all.map((member) => this.getForMember(member));
    const playerCharacters = setup.players.filter(({ control }) => control !== 'bot').map(getCharacter);
    const players = setup.players.map((player): Player => {
      if (player.control !== 'bot') return player;
      const preferred = getCharacter({ character: player.character, avatar: player.avatar, control: 'bot' });
      // Players count twice, so that in a full room a bot shares its colour only with someone on the bench.
      const inUse = [...playerCharacters, ...playerCharacters, ...memberCharacters];
      const character = { ...preferred, ...selectSignature({ preferences: [preferred], inUse }) };
      playerCharacters.push(character);
      return { ...player, character };
    });
    const spectators = profiles.all.filter(({ id }) => !playerIds.includes(id)).slice(0, MAX_CROWD_SIZE);
    return { ...setup, players, crowd: spectators.map((profile) => this.getForProfile(profile)) };
  }

  /** Stores the current variants, so that they do not change when others come and go. */
  advance(): void {
    const { state, members, getMatch } = this.dependencies;
    if (getMatch()) return;
    const variants = members.all
      .filter((member) => this.hasVariant(member, 'colour') || this.hasVariant(member, 'shape'))
      .map((member) => [member.profileId, getSignature(this.getForMember(member))] as const);
    state.update({ variants: Object.fromEntries(variants) });
  }

  /** Memoized, because pads are built on every frame of a match. */
  private resolveMembers(): Map<string, Character> {
    const { state, members, profiles, getMatch } = this.dependencies;
    const match = getMatch();
    const memberInputs = members.all.flatMap((member) => {
      const { character, avatar } = profiles.getForMember(member);
      return [member.profileId, character, avatar, match?.getSeat(member)];
    });
    const inputs = [match?.match.setup, state.value.variants, ...memberInputs];
    const { cache } = this;
    if (cache?.inputs.length === inputs.length && inputs.every((input, index) => input === cache.inputs[index]))
      return cache.charactersById;
    this.cache = { inputs, charactersById: this.assignCharacters(match) };
    return this.cache.charactersById;
  }

  /** A member who controls a player of `match` has that player's colour and shape. */
  private assignCharacters(match: CurrentMatch | null): Map<string, Character> {
    const { state, members, profiles } = this.dependencies;
    const players = match?.match.setup.players ?? [];
    const findPlayer = (member: Member): Player | undefined =>
      players.find(({ seat }) => seat === match?.getSeat(member));
    const memberPlayers = members.all.flatMap((member) => findPlayer(member) ?? []);
    const hasEnoughColours = players.length + members.all.length - memberPlayers.length <= ROOM_SEAT_COUNT;
    const inUse: CharacterSignature[] = (hasEnoughColours ? players : memberPlayers).map(getCharacter);
    const avoided = profiles.all.map(getCharacter);
    const charactersById = new Map<string, Character>();
    for (const member of members.all) {
      const ownCharacter = getCharacter(profiles.getForMember(member));
      const player = findPlayer(member);
      const preferences = [ownCharacter, state.value.variants[member.profileId] ?? {}];
      const signature = player ? getSignature(getCharacter(player)) : selectSignature({ preferences, inUse, avoided });
      if (!player) inUse.push(signature);
      charactersById.set(member.profileId, { ...ownCharacter, ...signature });
    }
    return charactersById;
  }
}
