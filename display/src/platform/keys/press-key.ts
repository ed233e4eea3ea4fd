export type KeyPress = Partial<Pick<KeyboardEvent, 'key' | 'code' | 'keyCode' | 'repeat'>> & {
  type: 'keydown' | 'keyup';
};

function editTextField(field: HTMLInputElement, key: string): void {
  const start = field.selectionStart ?? 0;
  const end = field.selectionEnd ?? 0;
  if (key === 'Backspace') field.setRangeText('', start === end ? Math.max(0, start - 1) : start, end, 'end');
  else if (Array.from(key).length === 1) field.setRangeText(key, start, end, 'end');
  else return;
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Dispatches a synthetic key event and emulates its default action, which browsers skip for untrusted events. */
export function pressKey({ type, ...keyProperties }: KeyPress, pageMs = performance.now()): void {
  const target = document.activeElement ?? document.body;
  const event = new KeyboardEvent(type, { ...keyProperties, bubbles: true, cancelable: true });
  Object.defineProperty(event, 'timeStamp', { value: pageMs });
  if (!target.dispatchEvent(event) || type === 'keyup') return;
  if (target instanceof HTMLInputElement) editTextField(target, event.key);
  else if (target instanceof HTMLButtonElement && event.key === 'Enter') target.click();
}
