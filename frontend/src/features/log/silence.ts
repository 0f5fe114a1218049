import { silenced } from "../../platform/browser/preferences";
import type { TableEvent } from "../../platform/net";

export const isSilenced = (name: string): boolean => silenced.value.includes(name);

export function silence(name: string, on: boolean): void {
  const others = silenced.peek().filter((each) => each !== name);
  silenced.value = on ? [...others, name] : others;
}

export const isTalk = (event: TableEvent) => event.type === "chat" || event.type === "reaction";

export const isHeard = (event: TableEvent): boolean => !isTalk(event) || !isSilenced(event.who.name);
