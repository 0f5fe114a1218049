import ReconnectingSocket from "partysocket/ws";
import { knock } from "./knock";

const TICK_MS = 100;
/** How long the line may be silent before it is pinged. */
const QUIET_MS = { inUse: 1000, idle: 10_000, hidden: 20_000 };
const PATIENCE_MS = 600;
const DOWN_AFTER_MS = 2500;
const WAKE_EVENTS = ["online", "offline", "pageshow", "visibilitychange"];
const USE_EVENTS = ["pointerdown", "keydown"];

const DIALLING = {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 1000,
  connectionTimeout: 5000,
  maxEnqueuedMessages: 0,
};

export interface LineListener {
  /** A fresh socket is open, and nothing has been said on it. */
  opened(): void;
  heard(text: string): void;
  /** Said once when the line is lost, and once when the same socket turns out to be alive. */
  reachable(up: boolean): void;
}

/**
 * A socket that notices when it is dead.
 *
 * After sleep or a change of network a browser may call a socket open for minutes. So a quiet line is
 * pinged: at once on waking, soon after a tap, and seldom on an idle page. When the answer is late, a rival
 * socket is dialled beside it. Whichever speaks first is kept, so that a line which is merely slow loses nothing.
 */
export class Line {
  private socket: ReconnectingSocket;
  private rival: ReconnectingSocket | null = null;
  private heardAt = Date.now();
  /** The first tap, key or message since the server last spoke. */
  private usedAt: number | null = null;
  private pingedAt: number | null = null;
  private doubted = false;
  private calls = 0;
  private knocking = false;
  private closed = false;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly url: string,
    private readonly listener: LineListener,
  ) {
    this.socket = this.dial();
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    for (const event of USE_EVENTS) addEventListener(event, this.noteUse, true);
  }

  send(message: object): void {
    this.noteUse();
    this.socket.send(JSON.stringify(message));
  }

  redial(): void {
    this.trust();
    this.replace(this.dial());
    this.listener.reachable(false);
  }

  close(): void {
    this.closed = true;
    clearInterval(this.ticker);
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    for (const event of USE_EVENTS) removeEventListener(event, this.noteUse, true);
    this.trust();
    hangUp(this.socket);
  }

  private dial(): ReconnectingSocket {
    let attempts = 0;
    const address = async () => {
      // Browsers hold back a new socket, for seconds, when many have failed before it.
      if (attempts++ > 0 && (await knock()) === "refused") throw new Error("The server is out of reach.");
      if (this.calls++ > 0) void this.callAgainAfterSilence();
      return this.url;
    };
    const socket = new ReconnectingSocket(address, undefined, DIALLING);
    socket.onopen = () => {
      if (socket === this.rival) {
        this.rival = null;
        this.replace(socket);
      }
      this.trust();
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => {
      if (this.doubted) this.listener.reachable(true);
      this.trust();
      this.listener.heard(data);
    };
    socket.onclose = () => socket === this.socket && this.listener.reachable(false);
    return socket;
  }

  private replace(socket: ReconnectingSocket): void {
    hangUp(this.socket);
    this.socket = socket;
  }

  private trust(): void {
    hangUp(this.rival);
    this.rival = null;
    this.heardAt = Date.now();
    this.usedAt = this.pingedAt = null;
    this.doubted = false;
  }

  private get open(): boolean {
    return this.socket.readyState === ReconnectingSocket.OPEN;
  }

  private get calling(): boolean {
    return !this.closed && !document.hidden && (this.rival !== null || !this.open);
  }

  private ping(): void {
    this.pingedAt = Date.now();
    this.send({ type: "ping" });
  }

  private tick(): void {
    if (!this.open) return;
    const now = Date.now();
    if (this.pingedAt === null) {
      const page = this.usedAt !== null ? "inUse" : document.hidden ? "hidden" : "idle";
      if (now - this.heardAt >= QUIET_MS[page]) this.ping();
      return;
    }
    if (now - this.pingedAt < PATIENCE_MS) return;
    this.rival ??= this.dial();
    if (now - (this.usedAt ?? this.pingedAt) >= DOWN_AFTER_MS && !this.doubted) {
      this.doubted = true;
      this.listener.reachable(false);
    }
  }

  /** A call that was placed on the old network may hang, so it is placed again. */
  private callAgain(): void {
    hangUp(this.rival);
    this.rival = null;
    if (!this.open) this.redial();
    else if (this.pingedAt === null) this.ping();
  }

  /** After a tunnel, the network comes back without a word from the browser. */
  private async callAgainAfterSilence(): Promise<void> {
    if (this.knocking) return;
    this.knocking = true;
    let wasSilent = false;
    while (this.calling && (await knock()) === "silent") wasSilent = true;
    this.knocking = false;
    if (wasSilent && this.calling) this.callAgain();
  }

  private readonly noteUse = (): void => {
    this.usedAt ??= Date.now();
  };

  private readonly wake = (event: Event): void => {
    const firstShowing = event.type === "pageshow" && !(event as PageTransitionEvent).persisted;
    if (!document.hidden && !firstShowing) this.callAgain();
  };
}

function hangUp(socket: ReconnectingSocket | null): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}
