import { computed } from "@preact/signals";
import { tidyCode } from "./codes";
import { followHistory, navigate, pathname } from "./history";

export type Route =
  | { screen: "home" | "rules" | "import" | "unknown" }
  | { screen: "table" | "tv"; code: string }
  | { screen: "workshop"; code?: string }
  | { screen: "replay" | "result" | "review"; code: string; game: number };

/** The path prefix that the server wrote into the page, with both slashes: "/" or "/ostrov/". */
export const BASE = globalThis.document?.querySelector("base")?.getAttribute("href") ?? "/";

export const paths = {
  home: BASE,
  rules: `${BASE}rules`,
  import: `${BASE}replay`,
  table: (code: string) => `${BASE}t/${code}`,
  tv: (code: string) => `${BASE}t/${code}/tv`,
  replay: (code: string, game: number) => `${BASE}t/${code}/games/${game}`,
  result: (code: string, game: number) => `${BASE}t/${code}/games/${game}/result`,
  review: (code: string, game: number) => `${BASE}t/${code}/games/${game}/review`,
  workshop: (code?: string) => `${BASE}${code ? `t/${code}/` : ""}workshop`,
};

function parseRoute(path: string): Route {
  // In a chat, the sentence's punctuation often sticks to a link.
  const rest = path.slice(BASE.length).replace(/[/.,;:!)]+$/, "");
  if (rest === "") return { screen: "home" };
  if (rest === "rules") return { screen: "rules" };
  if (rest === "replay") return { screen: "import" };
  if (rest === "workshop") return { screen: "workshop" };
  const [, typed, ofTable = "table", game, ofGame = "replay"] =
    rest.match(/^t\/([\w-]+)(?:\/(tv|workshop)|\/games\/(\d+)(?:\/(result|review))?)?$/) ?? [];
  const code = tidyCode(typed ?? "");
  if (!code) return { screen: "unknown" };
  return (game ? { screen: ofGame, code, game: Number(game) } : { screen: ofTable, code }) as Route;
}

export const route = computed(() => parseRoute(pathname.value ?? BASE));

export { navigate };

/** Follows Back and Forward, and turns a plain click on a link to a screen into a navigation. */
export function startRouter(): void {
  followHistory();
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (parseRoute(link.pathname).screen === "unknown") return;
    event.preventDefault();
    navigate(link.href);
  });
}
