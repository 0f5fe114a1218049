/**
 * Declines the offers that the player cannot pay, and so is not shown.
 *
 * The maker must not learn that a card is missing. So the page sends the same move as a tap on Decline, after
 * as long as this player takes, and only when the player could have tapped. The server could know neither.
 */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { connection, type GameView, sendQuietly } from "../../platform/net";
import type { Offer } from "../game/model";
import { sheet } from "../game/state";
import { awaitsAnswer, canPay } from "./deals";
import { showsUnpayable } from "./mutes";
import { drawRefusalTime, noteRefusalTime } from "./refusalTime";

/** A player who leaves an offer unanswered for this long is taken to be away, until they touch the page. */
const IGNORED_MS = 10_000;
/** A bot reads nothing into a delay, and the table waits meanwhile. This leaves time to counter. */
const LONGEST_FOR_A_BOT_MS = 5000;
const SIGNS_OF_ATTENTION = ["pointerdown", "keydown", "visibilitychange"];

const looking = signal(true);
const shownSince = new Map<number, number>();

/** The player declined this offer themselves. */
export function noteRefusal(offer: number): void {
  const since = shownSince.get(offer);
  if (since !== undefined) noteRefusalTime(performance.now() - since);
}

function Shown({ offer }: { offer: number }) {
  useEffect(() => {
    shownSince.set(offer, performance.now());
    const timer = setTimeout(() => {
      looking.value = false;
    }, IGNORED_MS);
    return () => {
      shownSince.delete(offer);
      clearTimeout(timer);
    };
  }, []);
  return null;
}

function Declined({ offer, delay }: { offer: number; delay: () => number }) {
  useEffect(() => {
    const timer = setTimeout(() => sendQuietly({ do: "decline_offer", offer, rest_of_turn: false }), delay());
    return () => clearTimeout(timer);
  }, []);
  return null;
}

function Answer({ view, offer }: { view: GameView; offer: Offer }) {
  if (view.turn.step !== "act") return null;
  if (canPay(view, offer)) return <Shown offer={offer.id} />;
  // The open sheet shows it, and the player may be putting a counter together.
  if (sheet.value === "trade") return null;
  if (view.seats[offer.seat]?.bot) {
    return <Declined offer={offer.id} delay={() => Math.min(drawRefusalTime(), LONGEST_FOR_A_BOT_MS)} />;
  }
  return looking.value ? <Declined offer={offer.id} delay={drawRefusalTime} /> : null;
}

export function QuietAnswers({ view }: { view: GameView }) {
  useEffect(() => {
    const look = () => {
      looking.value = !document.hidden;
    };
    look();
    for (const sign of SIGNS_OF_ATTENTION) addEventListener(sign, look, true);
    return () => {
      for (const sign of SIGNS_OF_ATTENTION) removeEventListener(sign, look, true);
    };
  }, []);
  // Any move would take the seat back from a bot that stands in.
  const standsIn = view.seats[view.seat ?? -1]?.bot;
  if (standsIn || showsUnpayable() || view.paused !== null || connection.value !== "online") return null;
  return view.offers
    .filter((offer) => awaitsAnswer(view, offer))
    .map((offer) => <Answer key={offer.id} view={view} offer={offer} />);
}
