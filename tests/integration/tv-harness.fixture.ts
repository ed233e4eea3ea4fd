// Runs a TV and its phones in Node, using the real session, screens and `PhoneLink` over real sockets.
import { randomBytes } from 'node:crypto';
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { PhoneLink } from '@swingcast/controller/link';
import { Tv } from '@swingcast/display/screens/tv';
import { createMemoryEntryDatabase } from '@swingcast/display/store/log-storage';
import { createMemoryJournalStorage } from '@swingcast/display/store/match-journal';
import { findSavedRoom } from '@swingcast/display/store/saved-room';
import { Store } from '@swingcast/display/store/store';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import { english } from '@swingcast/shared/text';
import { FakePeerNetwork } from './fake-peer-network.fixture.ts';
import { startTcpProxy } from './tcp-proxy.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const UPDATE_INTERVAL_MS = 16;
const STUB_PRESENTATION = { handleEvent() {}, syncToMusic: (_pageMs, matchMs) => matchMs, stopMusic() {}, close() {} };
export const STUB_OUTPUTS = { render() {}, playChime() {}, loadPresentation: async () => () => STUB_PRESENTATION };

const createSecret = () => randomBytes(16).toString('hex');

/** Creates a clock with a random origin, like a page's `performance.now()`. */
function createPageClock() {
  const originMs = performance.now() - Math.random() * 1e6;
  return () => performance.now() - originMs;
}

export class PhoneClient {
  link: PhoneLink;
  now: () => number;
  readonly proxy;
  readonly socketOptions;
  readonly openPeer;

  constructor(ticket, proxy, socketOptions, openPeer?) {
    this.proxy = proxy;
    this.socketOptions = socketOptions;
    this.openPeer = openPeer;
    this.loadPage(ticket);
  }

  loadPage(ticket) {
    this.now = createPageClock();
    this.link = new PhoneLink({
      url: this.proxy.url,
      ticket,
      now: this.now,
      socket: this.socketOptions,
      openPeer: this.openPeer,
    });
    this.link.join();
  }

  reload() {
    this.link.close();
    this.loadPage(this.link.ticket);
  }

  /** Rejoins as if through the landing page, with `name` and the room `code`. */
  async rejoin(name, code) {
    this.link.close();
    this.loadPage({ secret: this.link.ticket.secret, mode: 'touch', name, code });
    await this.waitUntilAnswered();
  }

  /** Rejoins as the landing page does after a tap on the player with `profile`, or as a new player without it. */
  async rejoinAs({ name, id: profile = createSecret() }, code) {
    this.link.close();
    this.loadPage({ secret: this.link.ticket.secret, mode: 'touch', name, code, profile, visit: createSecret() });
    await this.waitUntilAnswered();
  }

  waitUntilAnswered() {
    const { link } = this;
    return waitUntil(() => link.endReason || link.pad || link.status === 'waiting', `${link.ticket.name} is answered`);
  }

  /** Sends `message` from another page of this phone, and returns the TV's response of `responseType`. */
  async sendPageRequest(message, responseType) {
    let response;
    const link = new PhoneLink({
      url: this.proxy.url,
      ticket: this.link.ticket,
      socket: this.socketOptions,
      watchOnly: true,
      onOpen: () => link.sendMessage(message),
      onMessage: (candidate) => candidate.type === responseType && (response = candidate),
    });
    link.join();
    await waitUntil(() => response, `a ${responseType} message`).finally(() => link.close());
    return response;
  }

  /** Submits `name` as the name page does, and returns the error, if any. */
  async submitName(purpose, name, profile = createSecret()) {
    return (await this.sendPageRequest({ type: 'name', purpose, name, profile }, 'name-result')).error;
  }

  get name() {
    return this.link.identity?.name;
  }

  findWidget(label) {
    return this.link.pad?.widgets
      .flatMap((widget) => widget.widgets ?? widget)
      .find((widget) => widget.label === label);
  }

  async press(...labels) {
    for (const label of labels) {
      await waitUntil(
        () => this.link.status === 'seated' && this.findWidget(label),
        `${this.link.ticket.name} sees ${label}`,
      );
      this.link.sendGesture({ type: 'press', widget: this.findWidget(label).id });
    }
  }

  /** Opens the profile menu and presses each of `labels`. */
  async openProfileMenu(...labels) {
    await waitUntil(() => this.link.pad?.corner?.id === 'profile');
    this.link.sendGesture({ type: 'press', widget: 'profile' });
    await this.press(...labels);
  }

  waitUntilPlaying() {
    return waitUntil(() => this.link.pad?.corner?.id === 'pause', `${this.link.ticket.name} is in a match`);
  }

  async endMatch() {
    await this.waitUntilPlaying();
    this.pause();
    await this.press('End the match', 'Yes, end it');
  }

  pause() {
    this.link.sendGesture({ type: 'press', widget: this.link.pad.corner.id });
  }

  async stepOption(label, value = 1) {
    await waitUntil(() => this.findWidget(label), `${this.link.ticket.name} sees ${label}`);
    const previousValue = this.findWidget(label).value;
    this.link.sendGesture({ type: 'value', widget: this.findWidget(label).id, value });
    await waitUntil(() => this.findWidget(label).value !== previousValue);
  }
}

export class TvHarness {
  tv: Tv;
  port: number;
  registry;
  proxy;
  restartRelay;
  store: Store;
  readonly phones: PhoneClient[] = [];
  readonly storage = createMemoryStorage();
  readonly entryDatabase = createMemoryEntryDatabase();
  readonly journals = createMemoryJournalStorage();
  readonly peerNetwork = new FakePeerNetwork();
  readonly downloads = [];
  outputs = STUB_OUTPUTS;
  private readonly timer = setInterval(() => this.tv?.updateScreen(), UPDATE_INTERVAL_MS);

  static async open(port, registry = BUILT_IN_REGISTRY) {
    const harness = new TvHarness();
    harness.port = port;
    harness.registry = registry;
    harness.proxy = await startTcpProxy(port);
    await harness.loadTv();
    harness.store.setLags({ screenLagMs: 0, audioLagMs: 0 });
    return harness;
  }

  /** Loads or reloads the TV page. */
  async loadTv() {
    this.session?.save();
    this.session?.close();
    const { storage, journals, registry, outputs } = this;
    const savedRoom = findSavedRoom(storage, null, Date.now());
    this.store = new Store(storage, this.entryDatabase);
    await this.store.load();
    const dependencies = {
      relay: { url: this.proxy.url },
      peers: this.peerNetwork,
      storage,
      journals,
      gameRegistry: registry,
      outputs,
      store: this.store,
    };
    const platform = { casting: {}, directLink: {}, downloadFile: (name, text) => this.downloads.push({ name, text }) };
    this.tv = new Tv({ ...dependencies, savedRoom, polite: false, now: createPageClock() }, platform);
    await waitUntil(() => this.session.isOpen && (!this.session.isPlaying || !this.tv.isAtHome));
  }

  get session() {
    return this.tv?.session;
  }

  get match() {
    return this.session.match?.match;
  }

  get title() {
    return english(this.tv.top.title);
  }

  get code() {
    return this.session.link.claim.code;
  }

  get party() {
    return this.session.party?.party;
  }

  getMember(phone) {
    return this.session.members.findBySeat(phone.link.identity?.seat);
  }

  /** Selects each of `labels` as the TV's remote does. */
  async pressOnTv(...labels) {
    for (const label of labels) {
      const findItem = () => this.tv.top.getItems?.().find((item) => english(item.label) === label);
      await waitUntil(findItem, `the TV shows ${label}`);
      await findItem().run();
    }
  }

  /** `content` is `{ version: 1, store }` or `{ version: 2, entries }`. */
  importBackup(content) {
    this.tv.handleDroppedFiles([new File([JSON.stringify({ format: 'swingcast-backup', ...content })], 'backup.json')]);
    this.session.showNotice(null);
    return waitUntil(() => this.session.notice);
  }

  findProfile(name) {
    return this.store.data.profiles.find((profile) => profile.name === name);
  }

  /** Resolves once the TV has seated or refused the phone, or asked for approval. `ticket` adds fields to its ticket. */
  async join(
    name,
    { secret = createSecret(), ticket = {}, mode = 'touch', socket = {}, exactClock = true, direct = false } = {},
  ) {
    const phone = new PhoneClient(
      { secret, name, mode, code: this.code, ...ticket },
      await startTcpProxy(this.port),
      socket,
      direct ? this.peerNetwork.open : undefined,
    );
    this.phones.push(phone);
    await phone.waitUntilAnswered();
    if (exactClock)
      await waitUntil(() => !phone.link.pad || phone.link.clock.hasConverged, `${name}'s clock converges`);
    return phone;
  }

  /** Selects and starts a game from the captain's phone. */
  async startGame(captain, id, title, options = {}) {
    this.session.data.setGameOptions(id, options);
    await captain.press(title);
    await captain.press('Start');
    await waitUntil(() => this.match && captain.link.pad.corner?.id === 'pause');
  }

  close() {
    clearInterval(this.timer);
    this.session.close();
    for (const { link, proxy } of this.phones) {
      link.close();
      proxy.close();
    }
    this.proxy.close();
  }
}
