import { afterPaint } from "../app/afterPaint";

/**
 * Hands over the messages that came together as one batch, so that the page is drawn once for them all.
 *
 * A phone that thaws on a live socket gets minutes of play in one burst, and drawing each move would freeze it.
 */
export class Inbox<Message> {
  private readonly waiting: Message[] = [];
  // Unlike a timer, a channel is not slowed down in a hidden tab.
  private readonly bell = new MessageChannel();
  private awaitsFrame = false;

  /** `glance` may show something of a message at once. If it says so, the batch waits for that frame. */
  constructor(
    private readonly read: (messages: Message[]) => void,
    private readonly glance: (message: Message) => boolean = () => false,
  ) {
    this.bell.port1.onmessage = () => this.awaitsFrame || this.empty();
  }

  put(message: Message): void {
    if (this.waiting.push(message) === 1) this.bell.port2.postMessage(null);
    if (!this.glance(message)) return;
    this.awaitsFrame = true;
    afterPaint(() => {
      this.awaitsFrame = false;
      this.empty();
    });
  }

  empty(): void {
    if (this.waiting.length > 0) this.read(this.waiting.splice(0));
  }

  close(): void {
    this.waiting.length = 0;
    this.bell.port1.close();
  }
}
