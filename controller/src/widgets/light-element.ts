import { pageLanguage } from '@swingcast/shared/language';
import { LitElement } from 'lit';

/** Renders into the light DOM, so that global style sheets apply. Re-renders when the language changes. */
export class LightElement extends LitElement {
  private readonly handleLanguageChange = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    pageLanguage.listeners.add(this.handleLanguageChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    pageLanguage.listeners.delete(this.handleLanguageChange);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
