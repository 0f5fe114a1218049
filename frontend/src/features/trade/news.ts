import { useEffect } from "preact/hooks";
import { type GameView, log, seq, view } from "../../platform/net";
import { post } from "../../ui";
import { sheet } from "../game/state";
import { lastSeen } from "../log/bookmarks";
import { type Talk, talks } from "../log/talks";
import { draft } from "./draft";
import { isTradeOf, outcomeOf } from "./outcome";
import { proposalOf } from "./proposal";

/** The open sheet has a row for each refusal of the offer that is out, and a note would only shrink the island. */
function showsRefusals(talk: Talk, game: GameView): boolean {
  // By the offer's terms, as a bot's answer can come before the sheet has heard that it was sent.
  const shown = draft.peek().unfolded ? undefined : proposalOf(game)?.sent?.id;
  return sheet.peek() === "trade" && shown !== undefined && shown === talk.offers.at(-1)?.offer;
}

/** Tells the player what came of their offers. It reads the log, so it also tells what they missed. */
export function useTradeNews(): void {
  useEffect(() => {
    const started = log.peek().findLast(({ events }) => events.some(({ type }) => type === "game_started"));
    const since = Math.max(lastSeen.seq.peek() ?? seq.peek(), started?.seq ?? 0);
    const seat = view.peek()?.me.seat ?? null;
    const settled = new Map<number, string>();
    return talks.subscribe((all) => {
      for (const talk of new Set(all.values())) {
        const game = view.peek() as GameView;
        const outcome = talk.lastSeq > since && outcomeOf(talk, game);
        if (!outcome || settled.get(talk.seq) === outcome) continue;
        settled.set(talk.seq, outcome);
        // Only the latest is kept: whoever deals again has seen what came of the last one.
        const hasTradedSince = () =>
          log.value.some(
            (entry) => entry.seq > talk.lastSeq && entry.events.some((event) => isTradeOf(seat, event)),
          );
        if (hasTradedSince() || showsRefusals(talk, game)) continue;
        post(
          { name: "trade", kind: "news", text: () => outcomeOf(talk, game) ?? outcome },
          () => !hasTradedSince(),
        );
      }
    });
  }, []);
}
