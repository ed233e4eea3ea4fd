import { STANDARD_STYLE } from '@swingcast/sdk/swing-style/swing-style';
import { t } from '@swingcast/shared/language';
import { msg } from '../messages.ts';
import type { Profile } from './store-format.ts';

/** Profile names are stored untranslated, so the name is created in the TV's current language. */
export const getDefaultName = (): string => t(msg('Guest'));

/** Names with equal keys look the same. */
export const getNameKey = (name: string): string => name.normalize().toLowerCase();

export const isSameName = (a: string, b: string): boolean => getNameKey(a) === getNameKey(b);

export function createProfile(id: string): Profile {
  return {
    id,
    formerIds: [],
    name: getDefaultName(),
    avatar: 0,
    swingStyle: STANDARD_STYLE,
    inputOffsetMs: 0,
    seatOptions: {},
    records: [],
    progress: {},
  };
}
