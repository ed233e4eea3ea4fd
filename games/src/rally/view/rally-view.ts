import { Container } from 'pixi.js';
import { type Player, SAFE, type Setup, STAGE_WIDTH } from 'swingcast/sdk';
import type { Prompt, Scene, View } from 'swingcast/sdk/view';
import type { RallyEvent } from '../rules/events.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { AimMarker } from './aim-marker.ts';
import { Arena } from './arena.ts';
import { BallSprite } from './ball-sprite.ts';
import { Banner } from './banner.ts';
import { Court } from './court.ts';
import { type PlayerComponents, playEventEffects } from './event-effects.ts';
import { isFirstMatch, shouldShowGrids } from './first-match.ts';
import { KnockUpGuide } from './knock-up-guide.ts';
import { MissDiagram } from './miss-diagram.ts';
import { NameCard } from './name-card.ts';
import { CALLOUT_BELOW_OFFSET, PlayerSprite } from './player-sprite.ts';
import { Scoreboard } from './scoreboard.ts';
import { StrikeZone } from './strike-zone.ts';
import { Table } from './table.ts';
import { TeamCard } from './team-card.ts';
import { Tips } from './tips.ts';
import { Toast } from './toast.ts';

/** Over the front of the table, between the players and above their name cards. */
const PROMPT_BOX = { x: 560, y: 602, width: 800, height: 266 };

const isBeforeFirstServe = ({ phase, serveFromMs }: Snapshot): boolean => phase === 'serve' && serveFromMs === 0;

/** A callout that a miss diagram displaces stays above the grid's notifications. */
const CALLOUT_ABOVE_GRID_OFFSET = 76;

/** Shows the prompt for all players until the first serve. */
const getPrompt = (snapshot: Snapshot): Prompt | null => (isBeforeFirstServe(snapshot) ? { box: PROMPT_BOX } : null);

const areOverlapping = (a: Container, b: Container): boolean =>
  a.visible && b.visible && a.getBounds().rectangle.intersects(b.getBounds().rectangle);

function createPlayerComponents(scene: Scene, court: Court, player: Player, setup: Setup): PlayerComponents {
  const { end } = court.getPlayerPosition(player.seat);
  const playerSprite = new PlayerSprite(scene, court, player);
  const teamCard = court.hasGrids ? new TeamCard(scene, court, player, setup) : null;
  const nameCard = new NameCard(scene.paint, court, player, setup);
  const card = teamCard ?? nameCard;
  const callout = new Toast(playerSprite.calloutPosition, 34, scene.calm);
  const notificationPosition = { x: card.x + card.box.width / 2, y: card.y - 20 };
  // With more than two cards, notifications wrap to the card's width.
  const isCrowded = setup.players.length > 2;
  const wrapWidth = isCrowded ? card.box.width : undefined;
  const notifications = new Toast(notificationPosition, isCrowded ? 34 : 38, scene.calm, wrapWidth);
  const missDiagram = new MissDiagram(scene, end, setup.options.milliseconds === true);
  missDiagram.position.set(STAGE_WIDTH / 2 + end * 660, court.hasGrids ? 254 : 208);
  return { playerSprite, nameCard, teamCard, callout, notifications, missDiagram };
}

export function createRallyView(scene: Scene, setup: Setup, viewOptions = { tips: true }): View<Snapshot, RallyEvent> {
  const { root, paint, effects, calm } = scene;
  const court = new Court(setup);
  const isFirstTime = isFirstMatch(setup);
  const componentsBySeat = new Map(
    setup.players.map((player) => [player.seat, createPlayerComponents(scene, court, player, setup)]),
  );
  const getBodyY = ({ playerSprite }: PlayerComponents): number => playerSprite.bodyPosition.y;
  const depthSortedPlayers = [...componentsBySeat.values()].sort((a, b) => getBodyY(a) - getBodyY(b));
  const arena = new Arena(scene, court, setup);
  const ball = new BallSprite(scene, court);
  const table = new Table(paint, court);
  const tips = new Tips(setup, calm);
  tips.visible = viewOptions.tips && !isFirstTime;
  const missDiagrams = depthSortedPlayers.map(({ missDiagram }) => missDiagram);
  const toasts = depthSortedPlayers.flatMap(({ callout, notifications }) => [callout, notifications]);
  const displacedCalloutOffset = court.hasGrids ? CALLOUT_ABOVE_GRID_OFFSET : CALLOUT_BELOW_OFFSET;
  const guide = new KnockUpGuide(scene, court, setup);
  const isPromptEnabled = viewOptions.tips && setup.players.some(({ control }) => control !== 'bot');
  const tableMarkers = [new AimMarker(paint, court, setup), new StrikeZone(paint, court)];
  const playerSprites = depthSortedPlayers.map(({ playerSprite }) => playerSprite);
  // Doubles partners pass each other, so each sets its own `zIndex`.
  const playerLayer = new Container({ children: playerSprites, sortableChildren: true });
  const components = [
    ...depthSortedPlayers.flatMap(({ nameCard, teamCard }) => (teamCard ? [nameCard, teamCard] : [nameCard])),
    new Scoreboard(scene, court, setup),
    new Banner(setup, calm),
    guide,
  ];
  root.addChild(arena, ball.floorShadow, table, ball.tableShadow, ...tableMarkers, playerLayer, ...components);
  root.addChild(tips, ...missDiagrams, ...toasts, ball);

  return {
    prompt: isPromptEnabled ? getPrompt : undefined,
    logBox: isFirstTime ? undefined : { x: SAFE.left, y: SAFE.top, width: 590, height: court.hasGrids ? 128 : 64 },
    draw(snapshot, frame) {
      // The grids and the guide's notice are hidden before the first serve, because the prompt would cover them.
      const isPrompting = isPromptEnabled && isBeforeFirstServe(snapshot);
      const showsGrids = court.hasGrids && !isPrompting && (!isFirstTime || shouldShowGrids(snapshot));
      for (const { nameCard, teamCard } of depthSortedPlayers) {
        nameCard.visible = !showsGrids;
        if (teamCard) teamCard.visible = showsGrids;
      }
      for (const component of [table, ball, ...tableMarkers, ...playerSprites, ...components])
        component.draw(snapshot, frame);
      for (const { playerSprite } of depthSortedPlayers) {
        const isCovered = missDiagrams.some((diagram) => diagram.isOverlappingText(playerSprite.calloutPosition));
        if (isCovered) playerSprite.calloutPosition.y = playerSprite.bodyPosition.y + displacedCalloutOffset;
      }
      for (const component of [arena.crowd, tips, ...missDiagrams, ...toasts]) component.draw(frame);
      // The knock-up swing prompt and notifications take priority over the callout of the last shot.
      for (const { callout } of depthSortedPlayers) {
        const isCovered = depthSortedPlayers.some(({ notifications }) => areOverlapping(notifications, callout));
        if (isCovered || guide.isPromptOverlapping(callout)) callout.hide();
      }
      guide.notice.visible = !isPrompting && !depthSortedPlayers.some(({ notifications }) => notifications.visible);
    },
    react: (event) => playEventEffects(event, { effects, court, arena, componentsBySeat }),
  };
}
