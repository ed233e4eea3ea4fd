import { createBotPlayer } from '@swingcast/sdk/engine';
import { createRandom } from '@swingcast/sdk/engine/random';
import { CHARACTER_PARTS, getCharacter, listFreeItemIds } from '@swingcast/shared/character';
import { expect, test } from 'vitest';
import { createRoomState } from '../../store/room-state.ts';
import { RoomStateStore } from '../room-state-store.ts';
import { Characters } from './characters.ts';

function createRoom(ownCharacters) {
  const all = ownCharacters.map((character, index) => ({ id: `profile ${index}`, avatar: 0, character }));
  const findProfile = (id) => all.find((profile) => profile.id === id);
  const profiles = {
    all,
    getForMember: ({ profileId }) => findProfile(profileId),
    updatePreferences: (id, changes) => Object.assign(findProfile(id), changes),
  };
  const room = {
    profiles: all,
    candidates: all.map(({ id }) => ({ profileId: id })),
    members: { all: [] },
    match: null,
  };
  const state = new RoomStateStore(createRoomState(), () => {});
  const characters = new Characters({ state, members: room.members, profiles, getMatch: () => room.match });
  return Object.assign(room, { characters });
}

function expectDistinct(characters) {
  for (const part of ['colour', 'shape'])
    expect(new Set(characters.map((character) => character[part])).size).toBe(characters.length);
}

// tests/contract/seat-looks.test.ts shows that any two different colours are distinguishable with colour blindness.
test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'no two members or players share a colour or shape in random evening %i',
  (seed) => {
    const random = createRandom(seed);
    // Few choices, so that conflicts are frequent.
    const createCharacter = () =>
      Object.fromEntries(CHARACTER_PARTS.map((part) => [part, random.pick(listFreeItemIds(part).slice(0, 4))]));
    const room = createRoom(Array.from({ length: 12 }, createCharacter));
    const { characters, members } = room;
    const listMemberCharacters = () => members.all.map((member) => characters.getForMember(member));
    for (let step = 0; step < 60; step += 1) {
      const member = random.pick(room.candidates);
      const previousCharacters = listMemberCharacters();
      const isJoining = !members.all.includes(member) && members.all.length < 8;
      if (isJoining) members.all.push(member);
      expect(listMemberCharacters().slice(0, previousCharacters.length)).toEqual(previousCharacters);
      if (!isJoining && random.chance(0.6)) members.all = members.all.filter((other) => other !== member);
      else if (members.all.includes(member)) characters.wearItem(member, random.pick(listFreeItemIds('colour')));
      characters.advance();
      expectDistinct(listMemberCharacters());

      const playingMembers = members.all.slice(0, random.int(5));
      const players = [0, 1, 2, 3].map((seat) =>
        playingMembers[seat]
          ? { seat, avatar: 0, control: 'touch', character: characters.getForMember(playingMembers[seat]) }
          : createBotPlayer(seat, 0.5),
      );
      const lobbyCharacters = listMemberCharacters();
      const setup = characters.completeSetup(
        { players },
        playingMembers.map(({ profileId }) => profileId),
      );
      room.match = { match: { setup }, getSeat: (other) => players[playingMembers.indexOf(other)]?.seat };
      expect(listMemberCharacters()).toEqual(lobbyCharacters);
      expect(setup.crowd).toHaveLength(12 - playingMembers.length);
      const everyone = [...setup.players.map(getCharacter), ...lobbyCharacters.slice(playingMembers.length)];
      expectDistinct(everyone.length <= 8 ? everyone : setup.players.map(getCharacter));
      room.match = null;
    }
  },
);

test('a latecomer can pick a variant, which does not change their profile and ends when their colour is free', () => {
  const character = getCharacter({ avatar: 0 });
  const { characters, members, candidates, profiles } = createRoom([character, { ...character, shape: 'star' }]);
  const latecomer = candidates[1];
  members.all = [...candidates];
  expect([characters.hasVariant(latecomer, 'colour'), characters.hasVariant(latecomer, 'shape')]).toEqual([
    true,
    false,
  ]);
  characters.wearItem(latecomer, 'pink');
  characters.wearItem(latecomer, 'cap');
  expect(characters.getForMember(latecomer)).toMatchObject({ colour: 'pink', shape: 'star', hat: 'cap' });
  expect(profiles[1].character).toMatchObject({ colour: 'red', shape: 'star', hat: 'cap' });
  members.all = [latecomer];
  expect(characters.getForMember(latecomer).colour).toBe('red');
});
