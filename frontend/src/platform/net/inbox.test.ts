import { expect, test, vi } from "vitest";
import { Inbox } from "./inbox";

test("a burst is read once and in order, and what comes later is read apart", async () => {
  const batches: number[][] = [];
  const inbox = new Inbox<number>((messages) => batches.push(messages));
  for (const message of [1, 2, 3]) {
    inbox.put(message);
    await Promise.resolve();
  }
  await vi.waitFor(() => expect(batches).toEqual([[1, 2, 3]]));
  inbox.put(4);
  await vi.waitFor(() => expect(batches).toEqual([[1, 2, 3], [4]]));
  inbox.close();
});
