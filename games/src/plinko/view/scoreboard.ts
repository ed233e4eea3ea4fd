import { Container, Sprite } from 'pixi.js';
import { COLOURS, type IconName, type Setup, type Text } from 'swingcast/sdk';
import { centred, type Frame, iconTexture, Label, type Paint, panelTexture, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { describeRound } from '../text-format.ts';
import { BOUNCE } from '../tuning.ts';
import { LEFT_SIDE_X, NEON_COLOURS, SIDE_WIDTH } from './layout.ts';
import { CARD_HEIGHT, ScoreCard } from './score-card.ts';

const TIPS_HEIGHT = 430;

const TIPS: [icon: IconName, colour: string, text: Text][] = [
  ['swing', NEON_COLOURS.cyan, msg('Shove your puck\nbefore the line')],
  ['star', COLOURS.gold, msg('Each new thing it\nhits adds {share, number, percent}', { share: BOUNCE.rate - 1 })],
  ['expand', NEON_COLOURS.pink, msg('Your own pucks\npop when they touch')],
  ['warning', COLOURS.bad, msg('A puck knocked out\nloses its points')],
];

/** Creates a summary of the rules, for the space below a short scoreboard. */
function createTipsPanel(paint: Paint): Container {
  const panel = new Container();
  panel.addChild(new Sprite(panelTexture(paint, SIDE_WIDTH, TIPS_HEIGHT)));
  TIPS.forEach(([icon, colour, text], rowIndex) => {
    const y = 65 + rowIndex * 100;
    const label = new Label(text, { size: 28, colour: COLOURS.muted, anchorX: 0, maxWidth: SIDE_WIDTH - 112 });
    panel.addChild(centred(iconTexture(paint, icon, 48, colour), 52, y), label.at(96, y));
  });
  return panel;
}

const TOP_Y = 148;
const BOTTOM_Y = 1030;
const CARD_GAP = 22;

export class Scoreboard extends Container {
  private readonly roundLabel = new Label('', { size: 52, maxWidth: SIDE_WIDTH - 40 });
  private readonly cards: ScoreCard[];

  constructor(scene: Scene, { players, options }: Setup) {
    super();
    this.addChild(this.roundLabel.at(LEFT_SIDE_X + SIDE_WIDTH / 2, 92));
    this.cards = players.map((player, cardIndex) => {
      const card = this.addChild(new ScoreCard(scene, player, Number(options.rounds)));
      card.position.set(LEFT_SIDE_X, TOP_Y + cardIndex * (CARD_HEIGHT + CARD_GAP));
      return card;
    });
    if (players.length <= 2)
      this.addChild(createTipsPanel(scene.paint)).position.set(LEFT_SIDE_X, BOTTOM_Y - TIPS_HEIGHT);
  }

  findCard(seat: number): ScoreCard | undefined {
    return this.cards.find(({ player }) => player.seat === seat);
  }

  draw(snapshot: Snapshot, { deltaMs }: Frame): void {
    this.roundLabel.show(describeRound(snapshot));
    for (const standing of snapshot.standings) this.findCard(standing.seat)?.draw(snapshot, standing, deltaMs);
  }
}
