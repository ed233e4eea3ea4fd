// Instruction overlays that a game shows during a match, such as on each player's first turn.
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { MatchSession } from '../../session/match/match-session.ts';
import type { SharedPrompt } from '../../session/match-overlays.ts';
import { renderInstructions } from './instructions.ts';

/** Below this width-to-height ratio, a box stacks its animations vertically. */
const MIN_ROW_ASPECT_RATIO = 1.3;

function renderPromptCard(session: MatchSession, { box, moves, players }: SharedPrompt): TemplateResult {
  const { game, setup } = session.match;
  const howTo = session.runGuarded(() => game.howTo?.(setup.options, setup.players));
  if (!howTo) return html``;
  const positionStyle = `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
  const shapeClass = box.width < MIN_ROW_ASPECT_RATIO * box.height ? 'tall' : '';
  return html`<div class="turn-prompt ${shapeClass}" .style=${positionStyle}>
    ${renderInstructions(howTo, game.meta, players, moves)}
  </div>`;
}

export function renderPrompts(session: MatchSession, prompts: SharedPrompt[]): unknown {
  const getKey = ({ box }: SharedPrompt): string => `${box.x} ${box.y}`;
  return repeat(prompts, getKey, (prompt) => renderPromptCard(session, prompt));
}
