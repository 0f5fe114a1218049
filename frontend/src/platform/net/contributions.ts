import { effect, untracked } from "@preact/signals";
import { stored } from "../browser/storage";
import { randomHex } from "./random";
import { outbox } from "./session";
import { code, connection, view } from "./state";

const SEEDS_KEPT = 300;

/** What this browser saw of a game's seed while it was secret, and what it added to it. */
export interface Contribution {
  hash: string;
  randomness: string | null;
  fromMove?: number;
  /** The table's last restore from a backup at that time. Only a restore may change a game's seed. */
  restoredAt?: number;
}

const kept = stored<Record<string, Contribution>>("contributions", {});

/** One for each of the game's seeds that this browser saw. */
export function keptContributions(table: string, game: number): Contribution[] {
  const ofGame = ([key]: [string, Contribution]) => `${key}/`.startsWith(`${table}/${game}/`);
  return Object.entries(kept.peek()).flatMap((entry) => (ofGame(entry) ? [entry[1]] : []));
}

function keep(key: string, contribution: Contribution): void {
  const all = { ...kept.peek(), [key]: contribution };
  kept.value = Object.fromEntries(Object.entries(all).slice(-SEEDS_KEPT));
}

async function contribute(key: string, game: number, noted: Contribution): Promise<void> {
  const randomness = randomHex(32);
  const reply = await outbox.post({ type: "contribute", game, randomness });
  // Another tab's may have come first, and keeping one that was refused would raise a false alarm.
  if (reply?.type === "ack") keep(key, { ...noted, randomness });
}

/** Notes each seed's hash when it is first shown, and adds this browser's randomness while it can. */
export function contributeToSeeds(): () => void {
  const offered = new Set<string>();
  return effect(() => {
    if (!view.value || connection.value !== "online") return;
    const { game, hash, open, contributors, from_move: fromMove } = view.value.commitment;
    const restoredAt = view.value.club.restored_at ?? undefined;
    const { player } = view.value.me;
    const key = `${code.value}/${game}${restoredAt ? `/${restoredAt}` : ""}`;
    const first = kept.peek()[key] ?? { hash, randomness: null, fromMove, restoredAt };
    if (!kept.peek()[key]) keep(key, first);
    if (!open || player === null || contributors.includes(player) || offered.has(`${key} ${player}`)) return;
    offered.add(`${key} ${player}`);
    untracked(() => contribute(key, game, first));
  });
}
