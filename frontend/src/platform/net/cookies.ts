/** Safari clears a site's storage after a week without a visit, so the server keeps a copy of its tokens in cookies. */

import { answerTo, api } from "./api";
import { addTokens, forgotten, heldAt, knownTables } from "./tokens";

const MOST_SEATS = 48;
const MOST_AT_ONCE = 8;
const PATIENCE_MS = 3000;

/** The tables whose seats came from a cookie or a link, so that storage knows nothing else of them. */
export const recalledTables = new Set<string>();

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, or the answer that renews a cookie could bring back one that was just removed. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(reportError);
  return done;
}

async function remember(code: string): Promise<void> {
  const held = heldAt(code);
  while (held.length > 0) {
    const body = { code, tokens: held.splice(0, MOST_AT_ONCE) };
    await answerTo(api.POST("/api/browser/remember", { body, keepalive: true }));
  }
}

/** It also makes them the newest, and so the last to give way. */
export const rememberSeats = (code: string): Promise<void> => inTurn(() => remember(code));

/** What the server does not answer stays on the list, for the next visit. */
async function forget(): Promise<void> {
  for (const body of forgotten.peek()) {
    const { refusal } = await answerTo(api.POST("/api/browser/forget", { body, keepalive: true }));
    if (refusal && refusal !== "malformed") return;
    forgotten.value = forgotten.peek().filter(({ token }) => token !== body.token);
  }
}

/** Storage and the cookies each get what only the other has. */
async function recall(): Promise<void> {
  const { data } = await answerTo(api.POST("/api/browser/recall"));
  if (!data) return;
  const gone = forgotten.peek().map(({ token }) => token);
  for (const { code, tokens } of data.tables) {
    const lost = tokens.filter((token) => ![...heldAt(code), ...gone].includes(token));
    if (heldAt(code).length === 0) recalledTables.add(code);
    if (lost.length > 0) addTokens(code, ...lost);
  }
  const remembered = data.tables.flatMap(({ tokens }) => tokens);
  let room = MOST_SEATS - remembered.length;
  const missing = knownTables().filter((code) => {
    const count = heldAt(code).filter((token) => !remembered.includes(token)).length;
    room -= count;
    return count > 0 && room >= 0;
  });
  for (const code of missing.reverse()) rememberSeats(code);
}

/** Resolves when the page knows its seats. That takes no request, unless its storage has none. */
export async function recallSeats(): Promise<void> {
  const recalled = inTurn(recall);
  forgotten.subscribe(() => void inTurn(forget));
  if (knownTables().length === 0)
    await Promise.race([recalled, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
