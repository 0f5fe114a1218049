import { Icon } from "../../art";
import { isFarOff } from "../../features/evenings/replies";
import { addBot } from "../../features/members/SeatChoices";
import { rulesInBrief } from "../../features/rules/rules";
import { canSit, isAway, isPerson, missed, openSeats, seated } from "../../features/table/people";
import { opens } from "../../features/table/sheet";
import { isHost, mayStart, type Seat, send, type TableView } from "../../platform/net";
import { beside } from "../../platform/net/state";
import { t } from "../../platform/words";
import { wordMinutes } from "../../platform/words/times";
import { Avatar, birdOf, classes } from "../../ui";
import { FifthPlayer, fifthWaits } from "./FifthPlayer";
import "./next-game.css";

export function Length({ view: { length, settings }, brief }: { view: TableView; brief?: boolean }) {
  if (settings.slow) return null;
  const context = length.games && !brief ? "own" : undefined;
  return (
    <span data-testid="length"> · {t("lobby.length", { time: wordMinutes(length.minutes), context })}</span>
  );
}

/** People come and go by themselves, so this takes the place of a text and moves nothing under a finger. */
function Absent({ seats, taken }: { seats: Seat[]; taken: string }) {
  const count = seats.length;
  function leaveOut() {
    for (const { id } of seats) send({ type: "set_playing", player: id, playing: false });
  }
  return (
    <button type="button" class="lobby-absent" data-testid="absent" onClick={leaveOut}>
      <span>
        <span class="soft">{taken} · </span>
        {t("lobby.absent", { count })}
      </span>
      <span class="lobby-link">{t("lobby.leaveOut", { count })}</span>
    </button>
  );
}

/** Nobody is late for an evening that is days away, when the host only looks in. */
function latecomers(view: TableView): Seat[] {
  const isAlone = seated(view).every((seat) => !isPerson(seat) || isAway(seat) || seat.id === view.me.player);
  return isAlone && isFarOff(view) ? [] : missed(view);
}

/** Who will play, and by which rules. */
export function NextGame({ view }: { view: TableView }) {
  const [seats, free, late] = [seated(view), openSeats(view), latecomers(view)];
  const all = view.setup.max_seats;
  const taken = t("lobby.taken", { taken: seats.length, all });
  return (
    <section class="panel lobby-card">
      <div class="lobby-head">
        <h2>{t(view.club.played > 0 ? "lobby.nextGame" : "lobby.whoPlays")}</h2>
        {isHost.value && late.length > 0 ? (
          <Absent seats={late} taken={taken} />
        ) : (
          <span class="soft">
            {taken}
            {view.club.played > 0 && <Length view={view} brief />}
          </span>
        )}
      </div>
      <div class={classes("lobby-seats", all > 4 && "many")}>
        {seats.length > 0 && (
          <button
            type="button"
            style={{ flex: seats.length }}
            data-sheet="players"
            onClick={opens("players")}
          >
            {seats.map((seat) => (
              <span key={seat.id} class="lobby-seat" data-seat-name={seat.name}>
                <Avatar
                  colour={seat.colour}
                  bird={birdOf(seat)}
                  size={44}
                  online={isPerson(seat) ? !isAway(seat) : undefined}
                />
                <bdi class="serif" title={seat.name} data-abridged>
                  <span>{seat.name}</span>
                </bdi>
                <small class="soft">{inAWord(view, seat)}</small>
              </span>
            ))}
          </button>
        )}
        {free > 0 && <OpenSeats view={view} count={free} />}
      </div>
      {fifthWaits(view) && <FifthPlayer view={view} />}
      <button type="button" class="lobby-foot" data-sheet="changeRules" onClick={opens("changeRules")}>
        <Icon name="shield" size={20} />
        <span data-testid="rules-in-brief">{rulesInBrief(view)}</span>
        <span class="lobby-link">{t(isHost.value ? "sheets.title.changeRules" : "lobby.seeRules")}</span>
      </button>
    </section>
  );
}

function inAWord(view: TableView, seat: Seat): string {
  if (!isPerson(seat)) return t(`lobby.seat.bot.${seat.bot}`);
  if (seat.id === view.me.player) return t(seat.id === view.host ? "lobby.seat.youHost" : "lobby.seat.you");
  if (beside.value.includes(seat.id)) return t("table.seat.beside");
  return t(`lobby.seat.${isAway(seat) ? "away" : seat.id === view.host ? "host" : "here"}`);
}

/** What an open seat offers this viewer. */
function offerOf(view: TableView): [words: string, act: () => void] {
  if (canSit(view)) return ["sit", opens("join")];
  if (view.club.bench.some(({ id }) => id === view.me.player))
    return ["sit", () => send({ type: "set_playing", playing: true })];
  if (mayStart.value) return ["addBot", () => addBot(view)];
  return ["invite", opens("invite")];
}

function OpenSeats({ view, count }: { view: TableView; count: number }) {
  const [offer, act] = offerOf(view);
  return (
    <button type="button" style={{ flex: count }} data-open-seat={offer} onClick={act}>
      {Array.from({ length: count }, (_, place) => (
        <span key={place} class="lobby-seat" aria-hidden={place > 0}>
          <Icon name="ui-plus" class="lobby-plus" size={44} />
          <b class="serif">{t(view.setup.max_seats > 4 ? "lobby.open" : "lobby.openSeat")}</b>
          <small class="soft">{t(`lobby.seat.${offer}`)}</small>
        </span>
      ))}
    </button>
  );
}
