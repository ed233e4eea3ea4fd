// UI for uploading a song from a phone: the sender's button and the captain's approval prompt.
import {
  type ButtonItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type ListingWithLibrary,
} from '@swingcast/sdk/menus';
import { MAX_FILE_MEGABYTES } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { FileOffer, OfferResult } from '../session/file-offers.ts';
import { renderNoticeCard } from './components/notice-card.ts';
import type { Screen, Ui } from './screen.ts';

const OFFER_RESULT_NOTES: Record<OfferResult, Text> = {
  sent: msg('Sent. Watch the TV.'),
  declined: msg('Not this time.'),
  'too-soon': msg('Your last song was just turned down. Try again in a moment.'),
  'too-big': msg('That file is too big. The limit is {megabytes} MB.', { megabytes: MAX_FILE_MEGABYTES }),
  empty: msg('That file is empty.'),
  stalled: msg('It did not get through. Try again.'),
};

const formatProgress = ({ receivedBytes, bytes }: FileOffer): Text =>
  msg('Sending: {percent}%', { percent: Math.floor((100 * receivedBytes) / bytes) });

function formatOfferState(state: FileOffer | OfferResult | undefined): Text {
  if (!state) return msg('From this phone, up to {megabytes} MB', { megabytes: MAX_FILE_MEGABYTES });
  if (typeof state === 'string') return OFFER_RESULT_NOTES[state];
  return state.isAccepted ? formatProgress(state) : msg('Waiting for the captain');
}

/** Returns the upload button for a member's phone, if the game's library accepts files from phones. */
export function createSendFileItems({ session }: Ui, member: Member, listing?: ListingWithLibrary): ButtonItem[] {
  const picksFile = listing?.library?.phoneUploadTypes;
  if (!picksFile || member.control === 'local') return [];
  const note = formatOfferState(session.fileOffers.getOfferState(member));
  // A phone responds to `picksFile` with a file offer instead of a press, so the button has no action.
  return [createButtonItem('send-file', msg('Send a song'), () => {}, { icon: 'phone', note, picksFile })];
}

export function createFileOfferScreen({ session }: Ui, offer: FileOffer): Screen {
  const { fileOffers, members, profiles } = session;
  const sender = members.findByDevice(offer.device);
  const name = sender && profiles.getForMember(sender).name;
  const title = name === undefined ? msg('Someone has a song') : msg('{name} has a song', { name });
  const accept = (): void => fileOffers.accept();
  const decline = (): void => fileOffers.decline();
  const acceptItem = createButtonItem('agree', msg('Yes, add it'), accept, { icon: 'check', captainOnly: true });
  const getStatusText = (): Text => (offer.isAccepted ? formatProgress(offer) : msg('Add it to your music?'));
  const isSender = (member: Member): boolean => member.device === offer.device;
  const getMemberNote = (member: Member): Text => {
    if (offer.isAccepted) return isSender(member) ? msg('Keep this page open.') : offer.name;
    return member === members.captain ? offer.name : msg('Waiting for the captain');
  };
  return {
    title,
    renderBody: () => renderNoticeCard('music', getStatusText(), offer.name),
    getHeaderWidgets: (member) => [
      createHeadingWidget(offer.isAccepted ? getStatusText() : title),
      createNoteWidget(getMemberNote(member)),
    ],
    // Decline is first and so has focus, since this screen may open just as a user presses OK.
    getItems: () => [
      createButtonItem('decline', offer.isAccepted ? msg('Stop') : msg('No, thanks'), decline, { icon: 'close' }),
      ...(offer.isAccepted ? [] : [acceptItem]),
    ],
    onBack: decline,
  };
}
