// Widgets for the TV's own menus. A phone fetches their code when it first shows one.
import type { Text } from '../text/index.ts';
import type { IconName } from './icons.ts';
import type { Character } from './looks.ts';

/** A titled panel of figures and medals. It emits no gestures. */
export interface CardWidget {
  type: 'card';
  id: string;
  title: Text;
  /** Secondary text under the title. */
  note?: Text;
  icon: IconName;
  /** As `#rrggbb`. */
  colour: string;
  figures: { label: Text; value: Text }[];
  medals?: { title: Text; goal: Text; isEarned: boolean }[];
}

/** A group picture that the phone draws, with a link that saves it. It emits no gestures. */
export interface PictureWidget {
  type: 'picture';
  id: string;
  title: Text;
  note: Text;
  /** The label of the link. */
  label: Text;
  fileName: string;
  /** At most eight, in order of rank. */
  people: { name: string; character: Character; isWinner: boolean; standing: Text; award: Text }[];
}
