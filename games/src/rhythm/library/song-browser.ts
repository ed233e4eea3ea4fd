// Screens for finding a song by nested ranges, by initial letter or by text search.
import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from 'swingcast/sdk';
import {
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  createStepperItem,
  type MenuItem,
  type MenuScreen,
  renderIcon,
  t,
  wrapIndex,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import type { DisplayedSong, SongCollection } from './song-collection.ts';
import {
  getCentreIndex,
  getTilesPerPage,
  groupByInitial,
  searchSongs,
  SORT_ORDERS,
  type SortOrder,
  splitIntoTiles,
} from './song-list.ts';
import {
  createLetterTile,
  createRangeTile,
  createSongTile,
  renderTileGrid,
  type Tile,
  truncateMessage,
} from './tiles.ts';

const ORDER_NAMES: Record<SortOrder, Text> = {
  title: msg('Title // of a song'),
  artist: msg('Artist'),
  newest: msg('Newest'),
};
const LETTER_COLUMN_COUNT = 7;

interface PageOptions {
  title: Text;
  getSongs(): DisplayedSong[];
  maxTiles?: number;
  /** Rendered above the tiles. */
  renderHeader?(): TemplateResult | typeof nothing;
  /** Rendered instead of the tiles when there are no songs. */
  renderEmpty?(): TemplateResult;
  getToolItems?(): MenuItem[];
}

export class SongBrowser {
  private readonly collection: SongCollection;
  private readonly onSelect: (song: DisplayedSong) => unknown;

  constructor(collection: SongCollection, onSelect: (song: DisplayedSong) => unknown) {
    this.collection = collection;
    this.onSelect = onSelect;
  }

  /** Creates the A to Z, search and sort items of the first page. */
  createToolItems(): MenuItem[] {
    const { collection } = this;
    const { host, order } = collection;
    const cycleSortOrder = (direction: number): void =>
      collection.sortBy(SORT_ORDERS[wrapIndex(SORT_ORDERS.indexOf(order), direction, SORT_ORDERS.length)] ?? order);
    const openLetters = (): void => host.openScreen(this.createLettersScreen());
    const openSearch = (): void => host.openScreen(this.createSearchScreen(''));
    const searchHelp = msg('Or just start typing.');
    return [
      createButtonItem('letters', msg('A to Z'), openLetters, { icon: 'letters' }),
      createButtonItem('search', msg('Search'), openSearch, { icon: 'search', tvOnly: true, help: searchHelp }),
      createStepperItem('order', msg('Sort'), ORDER_NAMES[order], cycleSortOrder),
    ];
  }

  createPageScreen(page: PageOptions): MenuScreen {
    const { host, job } = this.collection;
    const getSongs = this.memoizeUntilRefresh(() => page.getSongs());
    const getTiles = (): Tile[] => this.createTiles(getSongs(), page.maxTiles ?? getTilesPerPage(getSongs().length));
    const renderGrid = (): TemplateResult | typeof nothing => {
      const tiles = getTiles();
      if (tiles.length === 0) return page.renderEmpty?.() ?? nothing;
      return renderTileGrid(host, tiles, tiles.length > 9 ? 'five-rows' : 'three-rows');
    };
    return {
      title: page.title,
      isWide: true,
      renderBody: () => (job.isRunning ? job.renderCard() : html`${page.renderHeader?.() ?? nothing}${renderGrid()}`),
      getItems: () =>
        job.isRunning
          ? [job.createCancelItem()]
          : [...getTiles().map(({ item }) => item), ...(page.getToolItems?.() ?? []), createBackItem(host)],
      getHeaderWidgets: () => [
        createHeadingWidget(page.title),
        ...(job.isRunning ? [createNoteWidget(truncateMessage(job.label))] : []),
      ],
      getInitialFocus: () => getTiles()[getCentreIndex(getTiles().length)]?.item.id,
      onCharacterTyped: (letter) => job.isRunning || host.openScreen(this.createSearchScreen(letter)),
      onBack: () => (job.isRunning ? job.cancel() : host.closeScreen()),
    };
  }

  /** Caches the result of `compute` until `collection.songs` changes. A page's items are read many times a second. */
  private memoizeUntilRefresh<T>(compute: () => T): () => T {
    let cache: { sourceSongs: DisplayedSong[]; value: T } | undefined;
    return () => {
      if (cache?.sourceSongs !== this.collection.songs)
        cache = { sourceSongs: this.collection.songs, value: compute() };
      return cache.value;
    };
  }

  private createTiles(songs: DisplayedSong[], maxTiles: number): Tile[] {
    return splitIntoTiles(songs, maxTiles).map((range, index) => {
      const [song] = range;
      if (song && range.length === 1) return createSongTile(this.collection, song, () => this.onSelect(song));
      const openRange = (): void => this.openSubsetPage(tile.item.label, range, maxTiles);
      const tile = createRangeTile(this.collection, range, index, openRange);
      return tile;
    });
  }

  /** Opens a page for `subset`. It filters by id, so it reflects later renames and removals. */
  private openSubsetPage(title: Text, subset: DisplayedSong[], maxTiles?: number): void {
    const ids = new Set(subset.map(({ id }) => id));
    const getSongs = (): DisplayedSong[] => this.collection.songs.filter(({ id }) => ids.has(id));
    this.collection.host.openScreen(this.createPageScreen({ title, maxTiles, getSongs }));
  }

  private createLettersScreen(): MenuScreen {
    const { collection } = this;
    const { host } = collection;
    if (collection.order === 'newest') collection.sortBy('title');
    const getTiles = this.memoizeUntilRefresh(() =>
      [...groupByInitial(collection.songs, collection.order)].map(([letter, songs]) =>
        createLetterTile(letter, songs.length, () => this.openSubsetPage(letter, songs)),
      ),
    );
    return {
      title: collection.order === 'artist' ? msg('Artists A to Z') : msg('Songs A to Z'),
      isWide: true,
      renderBody: () => renderTileGrid(host, getTiles(), 'letters'),
      getItems: () => [...getTiles().map(({ item }) => item), createBackItem(host)],
      getInitialFocus: () => getTiles()[getCentreIndex(getTiles().length, LETTER_COLUMN_COUNT)]?.item.id,
      onCharacterTyped: (letter) => host.openScreen(this.createSearchScreen(letter)),
    };
  }

  private createSearchScreen(initialQuery: string): MenuScreen {
    const { collection } = this;
    const { host } = collection;
    let query = initialQuery;
    const createResultsPage = (): MenuScreen =>
      this.createPageScreen({
        title: msg('Search'),
        getSongs: () => searchSongs(collection.songs, query),
        maxTiles: 9,
        renderHeader: renderSearchField,
        renderEmpty: () =>
          html`<div class="music-card"><p class="big" role="status">${t(msg('No song has those words.'))}</p></div>`,
      });
    const setQuery = (text: string): void => {
      query = text;
      page = createResultsPage();
      host.notifyChange();
    };
    const handleKeyDown = (event: KeyboardEvent): void => {
      const [firstItem] = page.getItems?.() ?? [];
      if (event.key !== 'Enter' || firstItem?.type !== 'button' || !firstItem.inBody) return;
      // Prevents the same key press from activating the button that receives focus next.
      event.preventDefault();
      host.activateItem(firstItem);
    };
    const renderSearchField = (): TemplateResult =>
      html`<label class="music-search">
        ${renderIcon('search')}
        <input
          class="text-field"
          data-focus="query"
          aria-label=${t(msg('Title or artist'))}
          placeholder=${t(msg('Title or artist'))}
          autocomplete="off"
          .value=${query}
          @input=${({ target }: Event) => setQuery((target as HTMLInputElement).value)}
          @keydown=${handleKeyDown}
        />
      </label>`;
    let page = createResultsPage();
    return {
      ...page,
      renderBody: () => page.renderBody?.() ?? html``,
      getItems: () => page.getItems?.() ?? [],
      getInitialFocus: () => 'query',
      onCharacterTyped: (letter) => setQuery(query + letter),
    };
  }
}
