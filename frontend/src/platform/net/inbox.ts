/**
 * Hands over the messages that came together as one batch, so that the page is drawn once for them all.
 *
 * A phone that wakes with its socket still open gets minutes of play in one burst, and drawing each move would freeze it.
 */
export class Inbox<Message> {
  private readonly waiting: Message[] = [];
  // Unlike a timer, a channel is not slowed down in a hidden tab.
  private readonly channel = new MessageChannel();

  constructor(private readonly read: (messages: Message[]) => void) {
    this.channel.port1.onmessage = () => this.empty();
  }

  put(message: Message): void {
    if (this.waiting.push(message) === 1) this.channel.port2.postMessage(null);
  }

  empty(): void {
    if (this.waiting.length > 0) this.read(this.waiting.splice(0));
  }

  close(): void {
    this.waiting.length = 0;
    this.channel.port1.close();
  }
}
