import { createButtonItem, createHeadingWidget, createNoteWidget, t } from '@swingcast/sdk/menus';
import { msg } from '../../messages.ts';
import type { MatchReport } from '../../session/match/report.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import type { Screen, Ui } from '../screen.ts';
import { createSaveReplayItem } from './match-items.ts';

const MAX_CAUSE_CHARS = 160;

export function createFailureScreen(ui: Ui, { gameTitle, replayId, failure }: MatchReport): Screen {
  const title = msg('{game} went wrong', { game: gameTitle });
  const summary = msg('That match is over, but the room and your records are safe.');
  const dismissReport = (): void => ui.session.matches.dismissReport();
  return {
    title,
    renderBody() {
      const cause = t(failure ?? '').slice(0, MAX_CAUSE_CHARS);
      const detail = msg('Its replay shows the game’s maker what happened: {cause}', { cause });
      return renderNoticeCard('warning', summary, detail);
    },
    getHeaderWidgets: () => [createHeadingWidget(title), createNoteWidget(summary)],
    getItems: () => [
      createButtonItem('go-on', msg('Carry on'), dismissReport, { tone: 'primary', icon: 'next' }),
      createSaveReplayItem(ui, { replayId }),
    ],
    onBack: dismissReport,
  };
}
