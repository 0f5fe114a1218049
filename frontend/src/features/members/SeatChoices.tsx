/** What can be chosen about a seat between games. */

import { COLOURS, Emblem } from "../../art";
import { asked, type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Segments } from "../../ui";
import { SETTLE_MS } from "../../ui/useSettled";
import { LEVELS } from "../forms/levels";
import { isPerson, seated } from "../table/people";

export function Colours({ view, mine }: { view: TableView; mine: Seat }) {
  const [shown, pick] = asked("colour", mine.colour, (colour) => ({ type: "pick_colour", colour }));
  const rivals = view.seats.includes(mine) ? seated(view).filter((seat) => seat !== mine) : [];
  return (
    <fieldset class="club-colours" aria-label={t("club.colour")}>
      {COLOURS.map((colour) => (
        <button
          type="button"
          key={colour}
          aria-pressed={colour === shown}
          disabled={rivals.some((seat) => seat.colour === colour)}
          onClick={() => colour !== shown && pick(colour)}
        >
          <Emblem colour={colour} size={34} label={t(`common.colour.${colour}`)} />
        </button>
      ))}
    </fieldset>
  );
}

export function BotLevel({ seat: { id: player, name, bot } }: { seat: Seat }) {
  const [shown, choose] = asked(`level.${player}`, bot ?? "normal", (level) => ({
    type: "set_bot_level",
    player,
    level,
  }));
  return (
    <Segments
      label={t("club.levelOf", { name })}
      options={LEVELS}
      value={shown}
      word={(level) => t(`common.level.${level}`)}
      onChange={choose}
    />
  );
}

let isAdding = false;

/** It plays as well as the last bot does. The button stays under the finger, so a second tap must not count. */
export async function addBot(view: TableView): Promise<void> {
  if (isAdding) return;
  isAdding = true;
  const level = seated(view).findLast((seat) => !isPerson(seat))?.bot ?? "normal";
  await Promise.all([send({ type: "add_bot", level }), new Promise((done) => setTimeout(done, SETTLE_MS))]);
  isAdding = false;
}
