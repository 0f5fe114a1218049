import type { Schemas, TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";

/** Who agreed to stop a game, and who was not there to say. */
export function wordVote(
  outcome: Schemas["VoteOutcome"],
  players: readonly { id: number; name: string }[],
): string {
  const sentence = (who: "agreed" | "absent") => {
    const names = players.filter(({ id }) => outcome[who].includes(id)).map(({ name }) => name);
    return names.length > 0 ? t(`result.vote.${who}`, { names: listOf(names) }) : "";
  };
  return `${sentence("agreed")} ${sentence("absent")}`.trim();
}

/** A game that is stopped now has no winner. */
export const isEarly = (view: TableView): boolean => view.status === "playing" && view.turn.round <= 1;
