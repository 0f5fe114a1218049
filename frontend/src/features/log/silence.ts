import { silenced } from "../../platform/browser/preferences";
import type { TableEvent } from "../../platform/net";
import { isSpoken } from "./spoken";

export const isSilenced = (name: string): boolean => silenced.value.includes(name);

export function silence(name: string, on: boolean): void {
  const others = silenced.peek().filter((each) => each !== name);
  silenced.value = on ? [...others, name] : others;
}

export const isHeard = (event: TableEvent): boolean => !isSpoken(event) || !isSilenced(event.who.name);
