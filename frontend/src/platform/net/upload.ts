import { BASE } from "../browser/router";
import { hasWords, t } from "../words";
import { wordRefusal } from "./refusals";
import type { Schemas } from "./types";

export type Fault = Pick<Schemas["ErrorBody"], "code"> & Partial<Schemas["ErrorBody"]>;

/** No map or preset is larger. The server would hang up on it before its answer could be read. */
const MOST_BYTES = 64 * 1024;

/** Sends a file's bytes as they are: the server knows the encodings. */
export async function upload<Data>(
  route: string,
  file: Blob | string,
  request: RequestInit = {},
): Promise<{ data: Data; fault?: undefined } | { data?: undefined; fault: Fault }> {
  const body = new Blob([file], { type: "application/octet-stream" });
  if (body.size > MOST_BYTES) return { fault: { code: "body_too_large" } };
  try {
    const response = await fetch(`${BASE}api/${route}`, { method: "POST", body, ...request });
    const answer = await response.json();
    return response.ok ? { data: answer } : { fault: answer };
  } catch {
    return { fault: { code: "unreachable" } };
  }
}

/** What is wrong with a map's or a preset's file, in the player's language. */
export function wordFileFault({ code, cause }: Fault): string {
  const keys = [
    `workshop.cause.${cause?.name}`,
    `replay.cause.${cause?.name}`,
    `sheets.file.${cause?.name}`,
    `sheets.file.${code}`,
  ];
  const key = keys.find(hasWords);
  return key ? t(key, { at: cause?.at }) : wordRefusal(code);
}
