import { PAIRING_PATH, type PairingCommand, type PairingStatus } from '@swingcast/shared/protocol';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';

/** The screen's token is in a cookie that the relay sets, so scripts never see it. */
export async function fetchPairingStatus(command?: PairingCommand): Promise<PairingStatus> {
  const request = command && { method: 'POST', body: JSON.stringify(command) };
  const response = await fetch(PAIRING_PATH, request).catch(() => undefined);
  if (!response?.ok) throw new TextError(msg('the computer that runs Swingcast did not answer'));
  return (await response.json()) as PairingStatus;
}
