import { computed, signal } from "@preact/signals";
import { randomHex } from "./random";
import type { Command, Received } from "./types";

const RETRY_MS = 700;
const WORTH_RETRYING = ["too_fast", "unavailable"];

export type Reply = Received<"ack" | "refused" | "hint">;

/** The value that a control has asked for. */
export interface Wish {
  topic: string;
  value: unknown;
}

interface Letter {
  message: Command & { id: string };
  settle: (reply: Reply | null) => void;
  ack?: Received<"ack">;
  /** The page sent it by itself, so the player is not waiting for it. */
  automatic: boolean;
  wish?: Wish;
}

/** The commands that await an answer. Each keeps its id when it is sent again, so it counts once. */
export class Outbox {
  readonly waiting = signal<readonly Letter[]>([]);
  readonly moves = computed(() =>
    this.waiting.value.flatMap(({ message, automatic }) =>
      message.type === "move" && !automatic ? [message.move] : [],
    ),
  );

  constructor(private readonly transmit: (message: object) => void) {}

  /**
   * Resolves with null when the table was left before it answered.
   * A wish takes the place of the last on its topic, which gets the same answer and is never sent again after it.
   */
  post(command: Command, automatic = false, wish?: Wish): Promise<Reply | null> {
    return new Promise((resolve) => {
      const message = { ...command, id: randomHex(8) };
      const replaced = wish && this.waiting.peek().find((letter) => letter.wish?.topic === wish.topic);
      const others = this.waiting.peek().filter((letter) => letter !== replaced);
      function settle(reply: Reply | null) {
        replaced?.settle(reply);
        resolve(reply);
      }
      this.transmit(message);
      this.waiting.value = [...others, { message, settle, automatic, wish }];
    });
  }

  /** Whether the last command that awaits an answer is the same as this one. */
  endsWith(command: Command): boolean {
    const last = this.waiting.peek().at(-1)?.message;
    return JSON.stringify(last) === JSON.stringify({ ...command, id: last?.id });
  }

  resend(): void {
    for (const letter of this.waiting.peek()) if (!letter.ack) this.transmit(letter.message);
  }

  receive(reply: Reply, seq: number): void {
    const letter = this.waiting.peek().find(({ message }) => message.id === reply.id);
    if (!letter) return;
    if (reply.type === "ack") {
      letter.ack = reply;
      this.reached(seq);
    } else if (reply.type === "refused" && WORTH_RETRYING.includes(reply.code)) {
      setTimeout(() => this.waiting.peek().includes(letter) && this.transmit(letter.message), RETRY_MS);
    } else {
      this.settle(letter, reply);
    }
  }

  /** A command is done only once the page shows its effect, which may come after its ack. */
  reached(seq: number): void {
    for (const letter of this.waiting.peek())
      if (letter.ack && letter.ack.seq <= seq) this.settle(letter, letter.ack);
  }

  abandon(): void {
    for (const letter of this.waiting.peek()) this.settle(letter, null);
  }

  private settle(letter: Letter, reply: Reply | null): void {
    this.waiting.value = this.waiting.peek().filter((each) => each !== letter);
    letter.settle(reply);
  }
}
