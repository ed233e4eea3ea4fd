import { createHeadingWidget, createNoteWidget, t } from '@swingcast/sdk/menus';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { LoadingState } from '../../session/match/matches.ts';
import { renderGameCard, renderSafetyWarning } from '../components/game-card.ts';
import { renderHowToCard } from '../how-to/instructions.ts';
import type { Screen, Ui } from '../screen.ts';

const renderCard = ({ meta, match }: LoadingState): TemplateResult =>
  match ? renderHowToCard(match.game, match.setup.options, match.setup.players) : renderGameCard(meta);

export function createLoadingScreen({ session }: Ui, loading: LoadingState): Screen {
  const { hasSafetyWarning } = loading;
  return {
    title: loading.meta.title,
    layout: 'full',
    renderBody: () =>
      html`<div class="loading">
        ${
          hasSafetyWarning
            ? renderSafetyWarning()
            : html`<h1>${t(loading.meta.title)}</h1>
                ${renderCard(loading)}`
        }
        <div class="spinner"></div>
      </div>`,
    getHeaderWidgets: () =>
      hasSafetyWarning
        ? [createHeadingWidget(msg('Hold tight')), createNoteWidget(msg('Make room around you.'))]
        : [createHeadingWidget(msg('Get ready'))],
    getAnnouncements: () => (hasSafetyWarning ? [msg('Hold tight, and make room')] : []),
    getMusic: () => null,
    onBack: () => session.matches.cancelLoading(),
  };
}
