// Arrow, OK and Back key handling for a TV remote or keyboard.

const ARROW_DIRECTIONS: Record<number, [x: number, y: number]> = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const BACKSPACE_KEY_CODE = 8;
/** Key codes of Escape, Backspace, Play/Pause, and Back on Fire TV, webOS and Tizen. */
const BACK_KEY_CODES = [27, BACKSPACE_KEY_CODE, 179, 4, 461, 10009];
/** Weight of the perpendicular offset relative to the distance along the arrow direction. */
const PERPENDICULAR_WEIGHT = 3;

export const isBackKey = ({ keyCode }: KeyboardEvent): boolean => BACK_KEY_CODES.includes(keyCode);

const getFocusableElements = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-focus]')];

function findNeighbour(focusedElement: HTMLElement, [x, y]: [number, number]): HTMLElement | undefined {
  const originRect = focusedElement.getBoundingClientRect();
  const candidates = getFocusableElements().flatMap((element) => {
    const rect = element.getBoundingClientRect();
    const deltaX = (rect.left + rect.right - originRect.left - originRect.right) / 2;
    const deltaY = (rect.top + rect.bottom - originRect.top - originRect.bottom) / 2;
    const forwardDistance = deltaX * x + deltaY * y;
    const isInDirection = forwardDistance > (x === 0 ? originRect.height : originRect.width) / 2;
    const cost = forwardDistance + PERPENDICULAR_WEIGHT * Math.abs(deltaX * y + deltaY * x);
    return isInDirection ? [{ element, cost }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.element;
}

/** Focuses the element whose `data-focus` is `id`, or else the first one, unless one already has focus. */
export function ensureFocus(id: string | undefined): void {
  if (document.activeElement?.matches('[data-focus]')) return;
  const focusableElements = getFocusableElements();
  (focusableElements.find((element) => element.dataset.focus === id) ?? focusableElements[0])?.focus();
}

/** True for Backspace and horizontal arrows in a text field, which handles them itself. */
function isTextEditingKey({ target, keyCode }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && (keyCode === BACKSPACE_KEY_CODE || ARROW_DIRECTIONS[keyCode]?.[1] === 0);
}

function isCharacterKey({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^[\p{L}\p{N}]$/u.test(key) && !ctrlKey && !metaKey && !(target instanceof HTMLInputElement);
}

/** `handlers.onCharacter` returns whether it consumed the character. */
export function listenToRemote(handlers: {
  onFocusMove(): void;
  onBack(): void;
  onCharacter(character: string): boolean;
}): void {
  window.addEventListener('keydown', (event) => {
    if (isTextEditingKey(event)) return;
    // `event.key` differs between remotes, but `keyCode` is consistent.
    const direction = ARROW_DIRECTIONS[event.keyCode];
    if (isBackKey(event)) {
      event.preventDefault();
      if (!event.repeat) handlers.onBack();
    } else if (isCharacterKey(event)) {
      if (handlers.onCharacter(event.key)) event.preventDefault();
    } else if (direction && getFocusableElements().length > 0) {
      event.preventDefault();
      const { activeElement } = document;
      const hasFocus = activeElement instanceof HTMLElement && activeElement.matches('[data-focus]');
      const nextElement = hasFocus ? findNeighbour(activeElement, direction) : getFocusableElements()[0];
      nextElement?.focus();
      if (nextElement) handlers.onFocusMove();
    }
  });
}
