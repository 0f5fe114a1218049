import { effect, signal, untracked } from "@preact/signals";
import { BASE } from "../browser/router";
import { pageVisible } from "../browser/visibility";
import { rememberSeats } from "./cookies";
import { Inbox } from "./inbox";
import { Line } from "./line";
import { Outbox } from "./outbox";
import { clearRefusal, showRefusal } from "./refusals";
import * as state from "./state";
import { keepTicket, ticketFor } from "./tickets";
import { addTokens, forgetToken, heldAt, seatsAt, sharedAt, sparesAt, spareToken, tokenFor } from "./tokens";
import type { Received, ServerMessage } from "./types";
import { reloadIfOutdated } from "./upgrade";

const FINAL_GOODBYES = ["unknown_table", "table_closed", "spectators_removed", "displaced"];
const RETRY_GOODBYE_MS = 1500;

const MOST_BESIDE = 20;

let session: Session | null = null;

/** A browser with no seat knocks once with its last spare token, which may have a seat to take back. */
const onTrial = signal<string | null>(null);

export const outbox = new Outbox((message) => session?.transmit(message));

/** One browser's presence at one table, as one seat or as a spectator, across any number of sockets. */
class Session {
  private line: Line | null = null;
  private inbox: Inbox<ServerMessage> | null = null;
  private greeted = false;
  private since: number | null = null;
  private everGreeted = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly code: string,
    private readonly token: string | null,
    private readonly shared: string[],
    /** The table says whose these are as soon as they work again. */
    private readonly spare: string[],
    private readonly screen: boolean,
  ) {
    this.connect();
  }

  transmit(message: object): void {
    if (this.greeted) this.line?.send(message);
  }

  /** Whoever is not looking is sent notifications. */
  tellLooking(looking: boolean): void {
    this.transmit({ type: "look", looking });
  }

  end(): void {
    clearTimeout(this.retry);
    this.line?.close();
    this.inbox?.close();
    this.greeted = false;
  }

  connect(): void {
    const url = `${location.origin.replace(/^http/, "ws")}${BASE}api/tables/${this.code}/ws`;
    const inbox = new Inbox<ServerMessage>((messages) => {
      for (const message of messages) this.hear(message);
    });
    this.inbox = inbox;
    // What the last socket said is read before the news that it is gone.
    this.line = new Line(url, {
      opened: () => {
        inbox.empty();
        this.sayHello();
      },
      heard: (text) => inbox.put(JSON.parse(text)),
      reachable: (up) => {
        inbox.empty();
        state.connection.value = up && this.greeted ? "online" : "offline";
      },
    });
  }

  private sayHello(): void {
    this.greeted = false;
    this.since = this.everGreeted ? state.seq.value : null;
    this.line?.send({
      type: "hello",
      token: this.token,
      since: this.since,
      screen: this.screen,
      ticket: this.token === null ? ticketFor(this.code) : null,
      patches: true,
      beside: [...this.shared, ...this.spare].slice(0, MOST_BESIDE),
    });
  }

  private hear(message: ServerMessage): void {
    switch (message.type) {
      case "state":
        if (this.takeUpSpares(message)) return;
        state.setServerClock(message.now);
        state.applyState(
          { ...message, beside: message.beside.slice(0, this.shared.length) },
          this.greeted ? null : this.since,
        );
        this.greeted = this.everGreeted = true;
        outbox.resend();
        if (!pageVisible.peek()) this.tellLooking(false);
        reloadIfOutdated(message.build, outbox);
        break;
      case "update":
        if (message.seq === state.seq.value + 1) state.applyUpdate(message);
        else this.catchUp(message.seq);
        break;
      case "pong":
        state.setServerClock(message.now);
        this.catchUp(message.seq);
        break;
      case "presence":
        state.presence.value = message.presence;
        break;
      case "waiting":
        state.setServerClock(message.now);
        state.atTheDoor.value = message;
        state.turnedAway.value = "waiting";
        this.greeted = this.everGreeted = false;
        break;
      case "bye":
        this.hearGoodbye(message.regain_until ? "displaced" : message.code);
        break;
      case "ack":
      case "refused":
      case "hint":
        outbox.receive(message, state.seq.value);
        break;
    }
    outbox.reached(state.seq.value);
    keepTicket(this.code, state.view.peek()?.ticket ?? null);
  }

  /** Puts to use the spare tokens whose members are back, and says whether that has replaced this session. */
  private takeUpSpares({ view, beside }: Received<"state">): boolean {
    const { length } = this.shared;
    const here = [this.token !== onTrial.peek() && view.me.player, ...beside.slice(0, length)];
    const back = this.spare.filter((_, place) => {
      const player = beside[length + place] ?? null;
      return player !== null && !here.includes(player) && here.push(player);
    });
    if (back.length > 0) {
      clearRefusal();
      addTokens(this.code, ...back);
    }
    return session !== this;
  }

  private catchUp(serverSeq: number): void {
    if (this.greeted && serverSeq > state.seq.value) this.line?.redial();
  }

  private hearGoodbye(reason: string): void {
    this.end();
    if (this.token !== null && this.token === onTrial.peek()) {
      if (reason === "displaced") addTokens(this.code, this.token);
      if (reason === "bad_token") onTrial.value = null;
      if (session !== this) return;
    }
    if (reason === "bad_token") {
      const me = state.view.value?.me;
      const leaving = outbox.waiting.value.some(({ message }) => message.type === "leave");
      const left = state.view.value?.seats.some((seat) => seat.id === me?.player && seat.left);
      const asking = me?.claim != null || state.turnedAway.value === "waiting";
      const ownWish = asking ? state.withdrawing.value : leaving || left;
      const isNews = asking || this.everGreeted || this.shared.length === 0;
      if (isNews && !ownWish) showRefusal(asking ? "claim_refused" : "bad_token", { forAnyone: true });
      // This browser comes back as a spectator. A request that has ended never held the seat, and never will.
      (asking ? forgetToken : spareToken)(this.code, this.token);
      return;
    }
    state.connection.value = "offline";
    const final = FINAL_GOODBYES.includes(reason);
    if (final || !state.view.value) state.turnedAway.value = reason;
    if (!final) this.retry = setTimeout(() => this.connect(), RETRY_GOODBYE_MS);
  }
}

/** Dials again after a goodbye that was final. */
export function reconnect(): void {
  session?.end();
  session?.connect();
}

/** Keeps the signals of `state` current until the returned function is called. A `screen` only watches. */
export function openTable(code: string, screen = false): () => void {
  state.resetState(code);
  onTrial.value = seatsAt(code).length > 0 ? null : (sparesAt(code).at(-1) ?? null);
  let current: { token: string | null; shared: string[]; spare: string[] } | undefined;
  let remembered = "";
  const stopRemembering = effect(() => {
    const held = `${heldAt(code)}`;
    if (held !== remembered) rememberSeats(code);
    remembered = held;
  });
  const stopFollowing = effect(() => {
    if (seatsAt(code).length > 0) onTrial.value = null;
    const token = tokenFor(code) ?? onTrial.value;
    const [before, next] = [current, { token, shared: sharedAt(code), spare: sparesAt(code) }];
    if (JSON.stringify(next) === JSON.stringify(before)) return;
    current = next;
    untracked(() => {
      session?.end();
      outbox.abandon();
      // The last player's cards must be gone before the next one sees the page.
      if (before?.shared.length && before.token !== next.token) state.resetState(code);
      state.beside.value = [];
      session = screen
        ? new Session(code, null, [], [], true)
        : new Session(code, next.token, next.shared, next.spare, false);
    });
  });
  const stopTelling = pageVisible.subscribe((visible) => session?.tellLooking(visible));
  return () => {
    stopTelling();
    stopFollowing();
    stopRemembering();
    session?.end();
    session = null;
    outbox.abandon();
    state.resetState("");
  };
}
