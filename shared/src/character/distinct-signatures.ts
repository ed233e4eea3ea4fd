// Gives everyone in a room a different colour and a different shape.
import type { CharacterSignature } from '../pad/looks.ts';
import { listFreeItemIds } from './catalogue.ts';

export const SIGNATURE_PARTS = ['colour', 'shape'] as const;

export interface SignatureRequest {
  /** In descending order of preference. */
  preferences: readonly Partial<CharacterSignature>[];
  /** Signatures that are in use. One is repeated only if no colour, or no shape, is unused. */
  inUse: readonly CharacterSignature[];
  /** If no preference is available, the colour and shape that occur least in this list are selected. */
  avoided?: readonly CharacterSignature[];
}

function selectPart(part: keyof CharacterSignature, { preferences, inUse, avoided = [] }: SignatureRequest): string {
  const countUses = (signatures: readonly CharacterSignature[], id: string): number =>
    signatures.filter((signature) => signature[part] === id).length;
  const getPreferenceIndex = (id: string): number => {
    const index = preferences.findIndex((preference) => preference[part] === id);
    return index < 0 ? preferences.length : index;
  };
  const compareIds = (a: string, b: string): number =>
    countUses(inUse, a) - countUses(inUse, b) ||
    getPreferenceIndex(a) - getPreferenceIndex(b) ||
    countUses(avoided, a) - countUses(avoided, b);
  return listFreeItemIds(part).reduce((bestId, id) => (compareIds(id, bestId) < 0 ? id : bestId));
}

/** The colour and the shape are selected independently, so a conflict in one leaves the other as preferred. */
export function selectSignature(request: SignatureRequest): CharacterSignature {
  return { colour: selectPart('colour', request), shape: selectPart('shape', request) };
}
