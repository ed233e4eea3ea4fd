import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import './styles/index.css';
import { STAGE_HEIGHT, STAGE_WIDTH } from '@swingcast/sdk/stage/theme';

/** Returns the `#tv` element, which is laid out at 1920×1080 and scaled as a whole to fit the viewport. */
export function fitScreen(): HTMLElement {
  const screen = document.getElementById('tv');
  if (!screen) throw new Error('element #tv not found in the document');
  const updateScale = (): void => {
    const scale = Math.min(innerWidth / STAGE_WIDTH, innerHeight / STAGE_HEIGHT);
    screen.style.transform = `translate(-50%, -50%) scale(${scale})`;
  };
  updateScale();
  window.addEventListener('resize', updateScale);
  return screen;
}
