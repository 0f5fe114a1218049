import { computed, signal } from "@preact/signals";
import { randomHex } from "./random";
import type { Command, Received } from "./types";

const RETRY_MS = 700;
const WORTH_RETRYING = ["too_fast", "unavailable"];

export type Reply = Received<"ack" | "refused" | "hint">;

interface Letter {
  message: Command & { id: string };
  settle: (reply: Reply | null) => void;
  ack?: Received<"ack">;
  /** The page sent it by itself, so the player is not waiting for it. */
  automatic: boolean;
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

  /** Resolves with null when the table was left before it answered. */
  post(command: Command, automatic = false): Promise<Reply | null> {
    return new Promise((settle) => {
      const message = { ...command, id: randomHex(8) };
      this.transmit(message);
      this.waiting.value = [...this.waiting.peek(), { message, settle, automatic }];
    });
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
