// Characters for those who have not built one: new profiles, bots, and data from before characters existed.
import { type Character, type CharacterSignature, getDefaultSignature, ROOM_SEAT_COUNT } from '../pad/looks.ts';
import type { WearableId } from './catalogue.ts';

type Face = Pick<Character, 'eyes' | 'mouth'>;

/** Indexed by `avatar`. */
const AVATAR_FACES: readonly { eyes: WearableId<'eyes'>; mouth: WearableId<'mouth'> }[] = [
  { eyes: 'round', mouth: 'grin' },
  { eyes: 'shades', mouth: 'smirk' },
  { eyes: 'wink', mouth: 'smile' },
  { eyes: 'cyclops', mouth: 'smile' },
  { eyes: 'dots', mouth: 'whiskers' },
  { eyes: 'fierce', mouth: 'flat' },
  { eyes: 'dreamy', mouth: 'oh' },
  { eyes: 'round', mouth: 'moustache' },
];

export const AVATAR_COUNT = AVATAR_FACES.length;

export const getAvatarFace = (avatar: number): Face => AVATAR_FACES[avatar] ?? { eyes: 'round', mouth: 'grin' };

/** A player, a party guest or a profile. */
export interface CharacterSource {
  character?: Character | undefined;
  avatar: number;
  seat?: number;
  control?: string;
}

/** Returns `source.character`, or else one with the face of `avatar` and the colour and shape of `seat` or `avatar`. */
export function getCharacter(source: CharacterSource): Character {
  if (source.character) return source.character;
  const { avatar, seat = avatar % ROOM_SEAT_COUNT, control } = source;
  const clothes = control === 'bot' ? { hat: 'antenna', outfit: 'robot' } : { hat: 'bare', outfit: 'tee' };
  return { ...getDefaultSignature(seat), ...getAvatarFace(avatar), ...clothes };
}

/** `selectItem` returns the ID to use for a part. */
export function createCharacter(
  { colour, shape }: CharacterSignature,
  selectItem: (part: 'eyes' | 'mouth' | 'hat' | 'outfit') => string,
): Character {
  const face = { eyes: selectItem('eyes'), mouth: selectItem('mouth') };
  return { shape, colour, ...face, hat: selectItem('hat'), outfit: selectItem('outfit') };
}
