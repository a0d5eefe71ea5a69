import type { operations } from "../../generated/types.ts";

/** The query parameters of an operation. */
export type Query<Id extends keyof operations> = NonNullable<operations[Id]["parameters"]["query"]>;

/** `await` it for one page, or `for await` over it for every item of every page. */
export type Pages<Page, Item> = PromiseLike<Page> & AsyncIterable<Item>;

export function pages<Page extends { next_cursor: string }, Item>(
  firstCursor: string | undefined,
  fetchPage: (cursor: string | undefined) => Promise<Page>,
  itemsOf: (page: Page) => Item[],
): Pages<Page, Item> {
  return {
    // oxlint-disable-next-line unicorn/no-thenable -- being awaitable is the point
    then: (onPage, onError) => fetchPage(firstCursor).then(onPage, onError),
    async *[Symbol.asyncIterator]() {
      let cursor = firstCursor;
      do {
        const page = await fetchPage(cursor);
        yield* itemsOf(page);
        cursor = page.next_cursor;
      } while (cursor);
    },
  };
}
