import { createBackItem, createStepperItem, t, wrapIndex } from '@swingcast/sdk/menus';
import { deserializeText, numberText } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import type { TvSession } from '../session/tv-session.ts';
import { buildLeaderboards, type Leaderboard } from '../store/records.ts';
import { renderCharacterPortrait } from './components/character.ts';
import { getGameTitle } from './components/game-title.ts';
import { renderNoticeCard } from './components/notice-card.ts';
import type { Screen, Ui } from './screen.ts';

const MAX_VISIBLE_ROWS = 8;

function renderLeaderboard({ gameRegistry, characters }: TvSession, board: Leaderboard): TemplateResult {
  const hasVersusResults = board.rows.some(({ record }) => record.wins + record.losses > 0);
  return html`<div class="board fit">
    <table>
      <caption>
        ${t(getGameTitle(gameRegistry, board.game))} · ${t(deserializeText(board.category))}
      </caption>
      <tr>
        <th colspan="2">${t(msg('Player'))}</th>
        <th class="number">${t(msg('Best // a column'))}</th>
        <th class="number">${t(msg('Played // a column'))}</th>
        ${hasVersusResults ? html`<th class="number">${t(msg('Won // a column'))}</th>` : nothing}
      </tr>
      ${board.rows.slice(0, MAX_VISIBLE_ROWS).map(
        ({ profile, record }, index) =>
          html`<tr class=${index === 0 ? 'lit' : ''}>
            <td class="place">${index + 1}</td>
            <td>${renderCharacterPortrait(characters.getForProfile(profile))}${profile.name}</td>
            <td class="number">${record.bestScore === null ? '–' : t(numberText(record.bestScore))}</td>
            <td class="number">${record.played}</td>
            ${hasVersusResults ? html`<td class="number">${record.wins}</td>` : nothing}
          </tr>`,
      )}
    </table>
  </div>`;
}

export function createLeaderboardsScreen(ui: Ui): Screen {
  const { session } = ui;
  const boards = buildLeaderboards(session.profiles.all);
  const games = [...new Set(boards.map(({ game }) => game))];
  let gameIndex = 0;
  let boardIndex = 0;
  const getGameBoards = (): Leaderboard[] => boards.filter(({ game }) => game === games[gameIndex]);
  const stepBoard = (direction: number): unknown =>
    (boardIndex = wrapIndex(boardIndex, direction, getGameBoards().length));
  function stepGame(direction: number): void {
    gameIndex = wrapIndex(gameIndex, direction, games.length);
    boardIndex = 0;
  }
  return {
    title: msg('Leaderboards'),
    renderBody() {
      const board = getGameBoards()[boardIndex];
      if (board) return renderLeaderboard(session, board);
      return renderNoticeCard('trophy', msg('No scores yet.'), msg('Finish a match and your name goes up here.'));
    },
    getItems() {
      const board = getGameBoards()[boardIndex];
      if (!board) return [createBackItem(ui)];
      return [
        createStepperItem('game', msg('Game'), getGameTitle(session.gameRegistry, board.game), stepGame),
        createStepperItem('board', msg('Board // a leaderboard'), deserializeText(board.category), stepBoard),
        createBackItem(ui),
      ];
    },
  };
}
