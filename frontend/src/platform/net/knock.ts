import { BASE } from "../browser/router";

const KNOCK_MS = 1200;

/** Asks with an ordinary request whether the server is there. A slow line and a lost one are both "silent". */
export function knock(): Promise<"answered" | "refused" | "silent"> {
  const signal = AbortSignal.timeout(KNOCK_MS);
  return fetch(`${BASE}icon.svg`, { method: "HEAD", cache: "no-store", signal }).then(
    ({ status }) => (status < 500 ? "answered" : "refused"),
    () => (signal.aborted ? "silent" : "refused"),
  );
}
