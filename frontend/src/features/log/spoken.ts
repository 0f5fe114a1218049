/** What people say at the table: a typed line, a reaction, or a phrase that each reader sees in their own language. */

import type { Resource } from "../../art";
import type { Schemas, TableEvent } from "../../platform/net";
import { t } from "../../platform/words";

export type Spoken = Schemas["ChatLine" | "ReactionShown" | "PhraseLine"];
export type Reaction = Schemas["ReactionShown"]["reaction"];
export type Phrase = Schemas["PhraseLine"]["phrase"];

export const REACTIONS: Record<Reaction, string> = {
  thumbs_up: "👍",
  laugh: "😂",
  wow: "😮",
  sad: "😢",
  angry: "😠",
  clap: "👏",
};

export const isSpoken = (event: TableEvent): event is Spoken =>
  event.type === "chat" || event.type === "reaction" || event.type === "phrase";

/** The card that a phrase such as `need_ore` is about. */
export const cardOf = (phrase: Phrase) => /^(?:need|have)_(.+)/.exec(phrase)?.[1] as Resource | undefined;

/** With `named` false, the card is left out, for its picture to follow. */
export function wordPhrase(phrase: Phrase, named = true): string {
  const card = cardOf(phrase);
  if (!card) return t(`chat.phrase.${phrase}`);
  const name = named ? t(`common.resource.${card}`).toLowerCase() : "";
  return t(`chat.phrase.${phrase.split("_")[0]}`, { card: name });
}

export function wordsOf(said: Spoken): string {
  if (said.type === "chat") return said.text;
  return said.type === "reaction" ? REACTIONS[said.reaction] : wordPhrase(said.phrase);
}
