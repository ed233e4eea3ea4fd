// The viewer's readability settings, stored as classes on the root element so that CSS and the stage share them.
export interface AccessibilitySettings {
  largerText: boolean;
  highContrast: boolean;
}

export function applyAccessibilitySettings({ largerText, highContrast }: AccessibilitySettings): void {
  document.documentElement.classList.toggle('larger-text', largerText);
  document.documentElement.classList.toggle('high-contrast', highContrast);
}

export function getAccessibilitySettings(): AccessibilitySettings {
  const { classList } = document.documentElement;
  return { largerText: classList.contains('larger-text'), highContrast: classList.contains('high-contrast') };
}
