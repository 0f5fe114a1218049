import { fleeting } from "../../platform/causes";
import { view } from "../../platform/net";
import { sheetNamed } from "./features";

export const canOpen = (name: string | null): boolean =>
  !!view.value && !!sheetNamed(name)?.stands(view.value);

/** The name of the table-wide dialog that is open. One replaces another, so they never pile up. */
export const sheet = fleeting<string | null>(null, canOpen);

export const opens = (next: string) => () => {
  sheet.value = next;
};

export function closeSheet(): void {
  sheet.value = null;
}
