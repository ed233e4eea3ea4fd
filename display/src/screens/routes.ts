// Lazily loaded entry point for every screen except the lobby.
import type { Activity } from './activities.ts';
import { createFileOfferScreen } from './file-offer.ts';
import { createDailyChallengeScreen } from './history/daily.ts';
import { createHistoryScreen } from './history/history.ts';
import { createReelScreen } from './history/reel.ts';
import { createReplayScreen } from './history/replay.ts';
import { createRivalsScreen } from './history/rivals.ts';
import { createLeaderboardsScreen } from './leaderboards.ts';
import { createLibraryScreen, createPickerScreen } from './library.ts';
import { createFailureScreen } from './match/failure.ts';
import { createGameSetupScreen } from './match/game-setup.ts';
import { createLoadingScreen } from './match/loading.ts';
import { createPauseScreen } from './match/pause.ts';
import { createPlayScreen } from './match/play.ts';
import { createResultsScreen } from './match/results.ts';
import { createPartySetupScreen } from './party/party-setup.ts';
import { createPodiumScreen } from './party/podium.ts';
import { createReadyScreen } from './party/ready.ts';
import { createStandingsScreen } from './party/standings.ts';
import { createVoteScreen } from './party/vote.ts';
import { createMoveRequestScreen, createStaleRoomScreen } from './room-move.ts';
import type { Route, Screen, Ui } from './screen.ts';
import { createBindingsScreen } from './settings/bindings.ts';
import { createCalibrationScreen } from './settings/calibration.ts';
import { createCastScreen } from './settings/cast.ts';
import { createPairingScreen } from './settings/pairing.ts';
import { createPlayersScreen } from './settings/players.ts';
import { createProfilesScreen } from './settings/profiles.ts';
import { createSavedDataScreen } from './settings/saved-data.ts';
import { createSettingsScreen } from './settings/settings.ts';
import { createTunnelScreen } from './settings/tunnel.ts';

export { addPhoneFile, receiveFiles } from './library.ts';
export { createProfileScreen } from './profile-menu.ts';

const SCREEN_FACTORIES = {
  calibration: createCalibrationScreen,
  cast: createCastScreen,
  daily: createDailyChallengeScreen,
  history: createHistoryScreen,
  leaderboards: createLeaderboardsScreen,
  pairing: createPairingScreen,
  'party-setup': createPartySetupScreen,
  players: createPlayersScreen,
  profiles: createProfilesScreen,
  'saved-data': createSavedDataScreen,
  settings: createSettingsScreen,
  tunnel: createTunnelScreen,
};

export async function createRouteScreen(ui: Ui, route: Route): Promise<Screen> {
  switch (route.to) {
    case 'game':
      return createGameSetupScreen(ui, route.listing);
    case 'library':
      return createLibraryScreen(ui, route.listing);
    case 'pick':
      return createPickerScreen(ui, route.listing);
    case 'rivals':
      return createRivalsScreen(ui, route.listing);
    case 'bindings':
      return createBindingsScreen(ui, route.listing?.meta);
    default:
      return SCREEN_FACTORIES[route.to](ui);
  }
}

function createPartyScreen(ui: Ui, { subject: step, party }: Activity & { kind: 'party' }): Screen {
  switch (step.kind) {
    case 'vote':
      return createVoteScreen(
        ui,
        party,
        step.gameIds.flatMap((id) => ui.session.gameRegistry.find(id) ?? []),
      );
    case 'ready':
      if (!party.game) throw new Error(`game "${step.gameId}" of the ready step is not loaded`);
      return createReadyScreen(ui, party, party.game);
    case 'standings':
      return createStandingsScreen(ui, party, step.headline);
    case 'podium':
      return createPodiumScreen(ui, party.party);
  }
}

export function createActivityScreen(ui: Ui, activity: Activity): Screen {
  switch (activity.kind) {
    case 'stale-room':
      return createStaleRoomScreen(ui);
    case 'move-request':
      return createMoveRequestScreen(ui);
    case 'file-offer':
      return createFileOfferScreen(ui, activity.subject);
    case 'party':
      return createPartyScreen(ui, activity);
    case 'report': {
      const report = activity.subject;
      return report.outcome ? createResultsScreen(ui, report, report.outcome) : createFailureScreen(ui, report);
    }
    case 'reel':
      return createReelScreen(ui, activity.subject);
    case 'replay':
      return createReplayScreen(ui, activity.subject);
    case 'loading':
      return createLoadingScreen(ui, activity.subject);
    case 'play':
      return createPlayScreen(ui, activity.subject);
    case 'pause':
      return createPauseScreen(ui, activity.subject);
  }
}
