import { effect, untracked } from "@preact/signals";
import { stored } from "../browser/storage";
import { randomHex } from "./random";
import { outbox } from "./session";
import { code, connection, view } from "./state";

const GAMES_KEPT = 300;

/** What this browser saw of a game's seed before the game, and what it added to it. */
export interface Contribution {
  hash: string;
  randomness: string | null;
}

const kept = stored<Record<string, Contribution>>("contributions", {});

export function keptContribution(table: string, game: number): Contribution | undefined {
  return kept.peek()[`${table}/${game}`];
}

function keep(table: string, game: number, contribution: Contribution): void {
  const all = { ...kept.peek(), [`${table}/${game}`]: contribution };
  kept.value = Object.fromEntries(Object.entries(all).slice(-GAMES_KEPT));
}

async function contribute(table: string, game: number, hash: string): Promise<void> {
  const randomness = randomHex(32);
  const reply = await outbox.post({ type: "contribute", game, randomness });
  // Another tab's may have come first, and keeping one that was refused would raise a false alarm.
  if (reply?.type === "ack") keep(table, game, { hash, randomness });
}

/** Notes each seed's hash when it is first shown, and adds this browser's randomness while it can. */
export function contributeToSeeds(): () => void {
  const offered = new Set<string>();
  return effect(() => {
    if (!view.value || connection.value !== "online") return;
    const table = code.value;
    const { game, hash, open, contributors } = view.value.commitment;
    const { player } = view.value.me;
    const first = keptContribution(table, game) ?? { hash, randomness: null };
    if (!keptContribution(table, game)) keep(table, game, first);
    if (!open || player === null || contributors.includes(player) || offered.has(`${game}/${player}`)) return;
    offered.add(`${game}/${player}`);
    untracked(() => contribute(table, game, first.hash));
  });
}
