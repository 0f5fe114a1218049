import { computed } from "@preact/signals";
import { tidyCode } from "./codes";
import { followHistory, navigate, pathname } from "./history";

export type Route =
  | { screen: "home" | "rules" | "import" | "unknown" }
  | { screen: "table" | "tv"; code: string }
  | { screen: "replay" | "result"; code: string; game: number };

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
};

export function parseRoute(path: string): Route {
  // In a chat, the sentence's punctuation often sticks to a link.
  const rest = path.slice(BASE.length).replace(/[/.,;:!)]+$/, "");
  if (rest === "") return { screen: "home" };
  if (rest === "rules") return { screen: "rules" };
  if (rest === "replay") return { screen: "import" };
  const [, typed, tv, game, result] = rest.match(/^t\/([\w-]+)(?:(\/tv)|\/games\/(\d+)(\/result)?)?$/) ?? [];
  const code = tidyCode(typed ?? "");
  if (!code) return { screen: "unknown" };
  if (game) return { screen: result ? "result" : "replay", code, game: Number(game) };
  return { screen: tv ? "tv" : "table", code };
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
