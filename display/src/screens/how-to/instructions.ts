import type { Game, HowTo, Instruction, Meta, MoveName, Options, Player } from '@swingcast/sdk/engine';
import { renderIcon, t } from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderCharacterPortrait } from '../components/character.ts';
import { renderGameCard } from '../components/game-card.ts';
import { renderDemonstration } from './demonstration.ts';

const DEFAULT_PLAYER = { seat: 0, avatar: 0 };

/** The human players who share one instruction. */
interface InstructionGroup {
  instruction: Instruction;
  humanPlayers: Player[];
}

/** Returns only the control modes in use, or all of them if there are no human players. */
export function groupPlayersByInstruction({ touch, motion = touch }: HowTo, players: Player[]): InstructionGroup[] {
  const humanPlayers = players.filter(({ control }) => control !== 'bot');
  const groups = [...new Set([motion, touch])].map((instruction) => ({
    instruction,
    humanPlayers: humanPlayers.filter(({ control }) => (control === 'motion' ? motion : touch) === instruction),
  }));
  return groups.filter((group) => humanPlayers.length === 0 || group.humanPlayers.length > 0);
}

function renderInstruction({ instruction, humanPlayers }: InstructionGroup, meta: Meta, moves?: MoveName[]): unknown {
  const visibleDemonstrations = instruction.demonstrations.filter(({ move }) => moves?.includes(move) ?? true);
  const animations = visibleDemonstrations.map(
    (demonstration, index) =>
      html`${index > 0 ? renderIcon('next') : nothing}${renderDemonstration(demonstration, getCharacter(humanPlayers[0] ?? DEFAULT_PLAYER), meta.icon)}`,
  );
  // Browsers do not restart an SVG animation when its values change, so the elements are keyed by their moves.
  return keyed(
    visibleDemonstrations.map(({ move }) => move).join(),
    html`<div class="instruction">
      <div class="demonstrations">${animations}</div>
      <p>
        ${humanPlayers.map((player) => renderCharacterPortrait(getCharacter(player)))}<span
          >${t(instruction.line)}</span
        >
      </p>
    </div>`,
  );
}

/** Renders an instruction for each control mode in use. `moves`, if given, filters the demonstrations. */
export const renderInstructions = (howTo: HowTo, meta: Meta, players: Player[], moves?: MoveName[]): unknown[] =>
  groupPlayersByInstruction(howTo, players).map((group) => renderInstruction(group, meta, moves));

/** Renders a game's animated instructions, or its text card if it has no `howTo`. */
export function renderHowToCard(game: Game, options: Options, players: Player[], isCompact = false): TemplateResult {
  const howTo = game.howTo?.(options, players);
  if (!howTo) return renderGameCard(game.meta, isCompact);
  const isBrief = [howTo.touch, howTo.motion ?? howTo.touch].every(({ demonstrations }) => demonstrations.length === 1);
  return html`<div class="game-card how-to ${isCompact ? 'compact' : ''}" .style=${`--game: ${game.meta.colour}`}>
    <div class="instructions ${isBrief ? 'brief' : ''}">${renderInstructions(howTo, game.meta, players)}</div>
    ${howTo.note ? html`<p class="hint loud">${t(howTo.note)}</p>` : nothing}
  </div>`;
}
