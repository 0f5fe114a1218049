import { chatter } from "../../platform/browser/preferences";
import type { Schemas, Seat, TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { birdOf, type Mood } from "../../ui";
import { isSilenced } from "../log/silence";
import { nameOf, seatOf } from "../table/people";
import { hasVoices } from "./voices";

const CROSS: readonly Schemas["Remark"]["occasion"][] = ["robbed", "monopoly", "discarded", "award_lost"];

/** The table's latest remark in words, unless this device has muted it or has yet to fetch the voices. */
export function heardRemark(view: TableView): { who: Seat; text: string; mood: Mood } | undefined {
  const { remark } = view;
  const who = remark && seatOf(view, remark.player);
  const bird = who && birdOf(who);
  if (!bird || !chatter.value || !hasVoices.value || isSilenced(who.name)) return undefined;
  const text = t(`birds.${bird}.${remark.occasion}.${remark.line}`, { name: nameOf(view, remark.about) });
  return { who, text, mood: CROSS.includes(remark.occasion) ? "cross" : "pleased" };
}
