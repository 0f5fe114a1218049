import { computed } from "@preact/signals";
import { askHint, type GameView, type Move, view as table } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
import { IconButton, post } from "../../ui";
import { wordCards } from "../game/cards";
import { can, type Seated, seatAt, waitsFor } from "../game/model";

export function wordMove(view: { seats: readonly Seated[] }, move: Move): string {
  const seat = "victim" in move ? move.victim : "partner" in move ? move.partner : null;
  return t(`help.move.${move.do}`, {
    cards: "cards" in move ? wordCards(move.cards) : "take" in move && wordCards(move.take),
    give: "give" in move && wordCards(move.give),
    get: "get" in move && wordCards(move.get),
    resource: "resource" in move && t(`common.resource.${move.resource}`),
    vow: "vow" in move && t(`vows.${move.vow}.name`),
    name: seatAt(view.seats, seat ?? null).name,
    context: "victim" in move && seat != null ? "rob" : undefined,
  });
}

export const placesOf = (move: Move): string[] =>
  ["at" in move && move.at, "to" in move && move.to].filter((place) => typeof place === "string");

export const offersHint = (view: GameView): boolean =>
  view.settings.hints && (can(view, "decline_offer") || (waitsFor(view, view.seat) && view.legal.length > 0));

/** A hint is about one position, which lasts as long as these do. */
const legalMoves = computed(() => table.value?.status === "playing" && table.value.legal);

/** Shows what a bot would do in this seat, and why. It makes no move. */
export function HintButton({ view }: { view: GameView }) {
  if (!offersHint(view)) return null;

  const ask = async () => {
    const hint = await askHint();
    if (!hint) return;
    const reason = () => (hasWords(`help.reason.${hint.reason}`) ? t(`help.reason.${hint.reason}`) : "");
    const text = () => (hint.move ? `${wordMove(view, hint.move)} ${reason()}`.trim() : t("help.noHint"));
    const position = legalMoves.peek();
    const at = hint.move ? placesOf(hint.move) : [];
    post({ name: "hint", kind: "reply", text, at }, () => legalMoves.value === position);
  };
  return (
    <IconButton
      icon="ui-hint"
      label={t("help.hint")}
      data-action="hint"
      aria-keyshortcuts="H"
      onClick={ask}
    />
  );
}
