import { createStepperItem, type MenuItem, wrapIndex } from '@swingcast/sdk/menus';
import { MAX_TV_PAYLOAD_CHARS } from '@swingcast/shared/protocol';
import { extractMessages } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';

const LIST_PAGE_SIZE = 8;
/** Limits of one page of a pad. The rest of the payload is left for its header. */
const MAX_PAD_PAGE = { itemCount: 48, chars: MAX_TV_PAYLOAD_CHARS - 3000 };

/** Returns a function that gives a page's items below a stepper, and retains the page index between calls. */
function createPageSelector(
  id: string,
): (pageCount: number, getPageItems: (index: number) => MenuItem[]) => MenuItem[] {
  let pageIndex = 0;
  return (pageCount, getPageItems) => {
    pageIndex = Math.max(0, Math.min(pageIndex, pageCount - 1));
    if (pageCount <= 1) return getPageItems(pageIndex);
    const stepPage = (direction: number): unknown => (pageIndex = wrapIndex(pageIndex, direction, pageCount));
    const position = msg('{number} of {count}', { number: pageIndex + 1, count: pageCount });
    return [createStepperItem(id, msg('Page'), position, stepPage), ...getPageItems(pageIndex)];
  };
}

/** Returns a function that creates the menu items for one page of a list. */
export function createPaginator(): <T>(values: readonly T[], toItem: (value: T) => MenuItem) => MenuItem[] {
  const selectPage = createPageSelector('page');
  return (values, toItem) =>
    selectPage(Math.ceil(values.length / LIST_PAGE_SIZE), (index) =>
      values.slice(index * LIST_PAGE_SIZE, (index + 1) * LIST_PAGE_SIZE).map(toItem),
    );
}

function splitIntoPadPages(items: MenuItem[]): MenuItem[][] {
  const pages: MenuItem[][] = [];
  let page: MenuItem[] = [];
  let pageChars = Infinity;
  for (const item of items) {
    const itemChars = JSON.stringify([item, extractMessages({ widgets: [item] })]).length;
    if (page.length >= MAX_PAD_PAGE.itemCount || pageChars + itemChars > MAX_PAD_PAGE.chars) {
      page = [];
      pageChars = 0;
      pages.push(page);
    }
    page.push(item);
    pageChars += itemChars;
  }
  return pages;
}

/** Returns a function that selects one page of any menu, so that its pad stays below the relay's payload limit. */
export function createPadPaginator(): (items: MenuItem[]) => MenuItem[] {
  const selectPage = createPageSelector('pad-page');
  return (items) => {
    const pages = splitIntoPadPages(items);
    return selectPage(pages.length, (index) => pages[index] ?? []);
  };
}
