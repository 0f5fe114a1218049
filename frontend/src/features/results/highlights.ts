/** What made a game, in words and with a picture, for the result's page and for its shared picture. */

import { signal } from "@preact/signals";
import { fontOf, type IconName } from "../../art";
import { reloadWhenPossible } from "../../platform/browser/lazy";
import type { Schemas } from "../../platform/net";
import { addWords, t } from "../../platform/words";
import { wordCards } from "../game/cards";
import type { Story } from "../game/story";

type Highlight = Schemas["Highlight"];

export interface WordedHighlight {
  kind: Highlight["kind"];
  title: string;
  text: string;
  /** A drawing in a box of `HIGHLIGHT_BOX`. */
  markup: string;
}

export const HIGHLIGHT_BOX = "0 0 32 32";

export const hasHighlightWords = signal(false);

addWords("highlights", async (language) => [(await import(`./later.${language}.json`)).default]).then(() => {
  hasHighlightWords.value = true;
}, reloadWhenPossible);

/** The others show a number of the dice. */
const ICONS: Partial<Record<Highlight["kind"], IconName>> = {
  comeback: "dev-victory",
  led: "dev-victory",
  sprint: "dev-victory",
  longest_road: "badge-road",
  largest_army: "badge-army",
  monopoly: "dev-monopoly",
  robbed: "robber",
  blocked: "robber",
  floods: "module-flood",
  partners: "back-resource",
  harvest: "res-grain",
  lucky: "res-gold",
  unlucky: "hex-desert",
};

function markupOf({ kind, number }: Highlight): string {
  const icon = ICONS[kind];
  if (icon) return `<use href="#${icon}"/>`;
  const ink = number === 6 || number === 8 ? "#b3261a" : "#2b2320";
  return `<circle cx="16" cy="16" r="14.5" fill="#fffaec" stroke="#2b2320" stroke-width="1.4"/>
    <text x="16" y="22" text-anchor="middle" ${fontOf("serif")} font-size="17" font-weight="700" fill="${ink}">${number ?? 7}</text>`;
}

export function wordHighlights({ highlights, players }: Story): WordedHighlight[] {
  return highlights.map((highlight) => {
    const { kind, seats, count, resource } = highlight;
    const [name, other] = seats.map((seat) => players[seat]);
    const text = t(
      kind === "cold_number" && count === 0 ? "highlights.cold_number.never" : `highlights.${kind}.text`,
      {
        ...highlight,
        name,
        other,
        points: t("common.points", { count }),
        cards: t("common.cards", { count }),
        haul: resource && wordCards({ [resource]: count }),
      },
    );
    return { kind, title: t(`highlights.${kind}.title`), text, markup: markupOf(highlight) };
  });
}
