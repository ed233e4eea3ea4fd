import { readTicket, type Ticket, writeTicket } from '../link/index.ts';

const STORAGE_KEY = 'swingcast.ticket';

/** Returns the most recently stored ticket on this origin, for any room. */
export function readStoredTicket(): Ticket | null {
  try {
    return readTicket(localStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

function writeHistoryTicket(text: string): void {
  history.replaceState(text, '', location.pathname + location.search);
}

/** Moves the ticket in the URL fragment to the history entry, which removes its secret from the address bar. */
export function takeFragmentTicket(): Ticket | null {
  const ticket = readTicket(location.hash.slice(1));
  if (ticket) writeHistoryTicket(writeTicket(ticket));
  return ticket;
}

/** Loads the ticket from the URL fragment, history entry or storage, and stores it. */
export function loadTicket(): Ticket | null {
  const ticket = takeFragmentTicket() ?? readTicket(history.state) ?? readStoredTicket();
  if (ticket) storeTicket(ticket);
  return ticket;
}

export function storeTicket(ticket: Ticket): void {
  const text = writeTicket(ticket);
  writeHistoryTicket(text);
  try {
    localStorage.setItem(STORAGE_KEY, text);
  } catch {
    // Storage is blocked or full. The history entry still preserves the ticket across a reload.
  }
}
