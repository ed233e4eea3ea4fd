// This phone's accessibility settings. Each is a CSS class on the root element.
import { msg } from '../messages.ts';

const STORAGE_KEY = 'swingcast.comfort.1';

export const ACCESSIBILITY_SETTINGS = [
  { name: 'larger-text', label: msg('Larger text') },
  { name: 'high-contrast', label: msg('High contrast') },
] as const;
type SettingName = (typeof ACCESSIBILITY_SETTINGS)[number]['name'];

export const isSettingEnabled = (name: SettingName): boolean => document.documentElement.classList.contains(name);

export function restoreAccessibilitySettings(): void {
  try {
    const storedNames = localStorage.getItem(STORAGE_KEY)?.split(' ') ?? [];
    for (const { name } of ACCESSIBILITY_SETTINGS)
      document.documentElement.classList.toggle(name, storedNames.includes(name));
  } catch {
    // Storage is blocked, so there are no saved settings.
  }
}

export function toggleAccessibilitySetting(name: SettingName): void {
  document.documentElement.classList.toggle(name);
  const enabledNames = ACCESSIBILITY_SETTINGS.map((setting) => setting.name).filter(isSettingEnabled);
  try {
    localStorage.setItem(STORAGE_KEY, enabledNames.join(' '));
  } catch {
    // Storage is blocked or full. The setting lasts until the page unloads.
  }
}
