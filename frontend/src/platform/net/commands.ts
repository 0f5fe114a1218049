import { batch, computed } from "@preact/signals";
import { answerTo, api } from "./api";
import type { Reply, Wish } from "./outbox";
import { clearRefusal, showOutcome, showRefusal } from "./refusals";
import { outbox } from "./session";
import { code, connection, earlier, log, seq } from "./state";
import type { Command, LogEntry, Move, Received } from "./types";

/** My move that has not been answered yet. */
export const sent = computed(() => outbox.moves.value[0]);
export const busy = computed(() => sent.value !== undefined);

async function ask(command: Command, wish?: Wish): Promise<Reply | null> {
  // Kept for later, a tap could take effect minutes after it was meant.
  if (connection.peek() !== "online") {
    showRefusal("dropped");
    return null;
  }
  // A second tap before the first is answered is a slip. A line of chat was typed twice, and so is meant.
  if (!wish && command.type !== "chat" && outbox.endsWith(command)) return null;
  // Not at its answer, which would cut short the refusal of a command just ahead of it.
  clearRefusal();
  const reply = await outbox.post(command, false, wish);
  if (reply?.type === "refused") showRefusal(reply.code);
  return reply;
}

/** Whether the table took the command. When it did not, the player has been told why, unless it was a second tap. */
export async function send(command: Command, wish?: Wish): Promise<boolean> {
  return (await ask(command, wish))?.type === "ack";
}

/** Tapping again on a slow line does not make the move twice. */
export async function sendMove(move: Move): Promise<boolean> {
  if (outbox.moves.peek().some((each) => JSON.stringify(each) === JSON.stringify(move))) return false;
  return send({ type: "move", move, seen: seq.peek() });
}

/** A move that the page makes for the player. It holds up no tap, and its refusal is not shown. */
export function sendQuietly(move: Move): void {
  void outbox.post({ type: "move", move, seen: seq.peek() }, true);
}

export async function askHint(): Promise<Received<"hint"> | null> {
  const reply = await ask({ type: "hint" });
  return reply?.type === "hint" ? reply : null;
}

export async function loadEarlier(): Promise<void> {
  const first = log.peek()[0];
  const params = { path: { code: code.peek() }, query: { before: first?.seq ?? seq.peek() + 1 } };
  const { data, refusal } = await answerTo(api.GET("/api/tables/{code}/log", { params }));
  showOutcome(refusal);
  if (refusal !== undefined || log.peek()[0] !== first) return;
  batch(() => {
    log.value = [...(data.log as LogEntry[]), ...log.value];
    earlier.value = data.earlier;
  });
}
