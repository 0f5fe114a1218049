import { serverNote } from "../../platform/browser/page";
import { BASE } from "../../platform/browser/router";

/** The address that friends should open, which is not always the one in the host's own browser. */
export const publicLink = (path: string): string =>
  `${serverNote("public-url") || location.origin + BASE.slice(0, -1)}/${path}`;

export const inviteLink = (code: string): string => publicLink(`t/${code}`);

/** Whether a link leads each device back to itself. */
export function isLoopback(link: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** Over plain HTTP there is no clipboard API, but a selected field can still be copied. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
