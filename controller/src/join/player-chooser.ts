import { t } from '@swingcast/shared/language';
import type { PlayerList, PlayerSummary } from '@swingcast/shared/protocol';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Ticket } from '../link/index.ts';
import { msg } from '../messages.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import { NameField } from './name-field.ts';

export const EMPTY_PLAYER_LIST: PlayerList = { known: [], others: [] };

/** Buttons for the people who have used this phone, and the name field for a new player. */
export class PlayerChooser extends LightElement {
  static override properties: PropertyDeclarations = {
    players: { state: true },
    selectedPlayer: { state: true },
    areOthersVisible: { state: true },
  };

  /** Null until the TV has responded. */
  declare players: PlayerList | null;
  /** Undefined for a new player. */
  declare selectedPlayer: PlayerSummary | undefined;
  declare private areOthersVisible: boolean;
  private readonly nameField = new NameField(msg('Your name'));

  get name(): string {
    return this.selectedPlayer?.name ?? this.nameField.name;
  }

  /**
   * Selects the phone's owner. After Back, `previousTicket` is the one with which this page was left: then it selects
   * the current holder of that visit, or else restores that choice.
   */
  setPlayers(players: PlayerList, ownerName?: string, previousTicket?: Ticket | null): void {
    const { known, others, holder } = players;
    const previousId = holder ?? previousTicket?.profile;
    this.players = players;
    this.selectedPlayer = previousId ? [...known, ...others].find(({ id }) => id === previousId) : known[0];
    if (this.selectedPlayer) return;
    this.nameField.typedName ??= (previousTicket?.name ?? ownerName) || null;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.players) return nothing;
    const { known, others } = this.players;
    const { selectedPlayer, areOthersVisible } = this;
    const visibleOthers = others.filter(({ id }) => areOthersVisible || id === selectedPlayer?.id);
    return html`<div class="players" role="group" aria-label=${t(msg('Who is playing?'))}>
        ${[...known, ...visibleOthers].map((player) => this.renderChoice(player.name, player))}
        ${this.renderChoice(t(msg('New player')))}
        ${others.length > 0 && !areOthersVisible ? html`<button class="link" @click=${() => (this.areOthersVisible = true)}>${t(msg('Played here on another phone?'))}</button>` : nothing}
      </div>
      ${selectedPlayer ? nothing : this.nameField}`;
  }

  private renderChoice(label: string, player?: PlayerSummary): TemplateResult {
    const isSelected = player?.id === this.selectedPlayer?.id;
    const handleClick = (): void => {
      this.selectedPlayer = player;
      this.areOthersVisible = false;
    };
    return html`<button class="choice" aria-pressed=${isSelected} @click=${handleClick}>
      ${renderIcon(isSelected ? 'check' : 'person')}<bdi>${label}</bdi>
    </button>`;
  }
}

customElements.define('player-chooser', PlayerChooser);
