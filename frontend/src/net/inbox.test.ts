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

test("a batch that was glanced at waits for that frame, and keeps its order", async () => {
  const frames: (() => void)[] = [];
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("requestAnimationFrame", (draw: () => void) => frames.push(draw));
  vi.stubGlobal("cancelAnimationFrame", () => {});
  const batches: number[][] = [];
  const inbox = new Inbox<number>(
    (messages) => batches.push(messages),
    (message) => message === 2,
  );
  // A second inbox tells when the first one's bell has rung.
  await new Promise((rung) => {
    for (const message of [1, 2, 3]) inbox.put(message);
    const later = new Inbox<number>(() => rung(later.close()));
    later.put(0);
  });
  expect(batches).toEqual([]);
  for (const draw of frames) draw();
  await vi.waitFor(() => expect(batches).toEqual([[1, 2, 3]]));
  inbox.close();
  vi.unstubAllGlobals();
});
