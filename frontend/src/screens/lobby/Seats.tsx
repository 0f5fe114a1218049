import { COLOURS, Emblem, Icon } from "../../art";
import { Bench, isClub, PlayingButton } from "../../features/members/Bench";
import { extensionsOf, mapWith, setRules } from "../../features/rules/rules";
import { Slot } from "../../features/table/features";
import { canAddCompanion, canSit, isPerson, openSeats } from "../../features/table/people";
import { RemoveButton } from "../../features/table/RemoveButton";
import { SeatLine } from "../../features/table/SeatLine";
import { opens } from "../../features/table/sheet";
import { asked, isHost, type LobbyView, mayStart, presence, type Seat, send } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import { LargePicture } from "./pictures";

const LEVELS = ["easy", "normal", "hard", "master"] as const;

export function Seats({ view }: { view: LobbyView }) {
  return (
    <section class="panel lobby-panel lobby-seats">
      <div class="panel-head">
        <h2>{t("lobby.seats")}</h2>
        <span class="soft">{t("lobby.taken", { taken: view.seats.length, all: view.setup.max_seats })}</span>
      </div>
      <Slot name="BetweenGames" view={view} />
      <LargerMapOffer view={view} />
      {view.seats.map((seat) => (
        <div key={seat.id} class="lobby-seat">
          <SeatLine view={view} seat={seat}>
            {seat.id === view.me.player && (
              <IconButton icon="ui-edit" label={t("sheets.title.rename")} onClick={opens("rename")} />
            )}
            {isClub(view) && isPerson(seat) ? (
              <PlayingButton view={view} seat={seat} />
            ) : (
              <RemoveButton view={view} seat={seat} />
            )}
          </SeatLine>
          {seat.id === view.me.player && <Colours seats={view.seats} mine={seat} />}
        </div>
      ))}
      {openSeats(view) > 0 && <OpenSeat view={view} />}
      <Bench view={view} />
      {view.setup.max_seats < 6 && !friendWaits(view) && (
        <p class="lobby-note">
          <LargePicture />
          <span class="soft">{t("lobby.moreSeats")}</span>
        </p>
      )}
    </section>
  );
}

function Colours({ seats, mine }: { seats: Seat[]; mine: Seat }) {
  const [shown, pick] = asked("colour", mine.colour, (colour) => ({ type: "pick_colour", colour }));
  return (
    <fieldset class="lobby-colours" aria-label={t("lobby.colour")}>
      {COLOURS.map((colour) => (
        <button
          type="button"
          key={colour}
          aria-pressed={colour === shown}
          disabled={seats.some((seat) => seat !== mine && seat.colour === colour)}
          onClick={() => colour !== shown && pick(colour)}
        >
          <Emblem colour={colour} size={34} label={t(`common.colour.${colour}`)} />
        </button>
      ))}
    </fieldset>
  );
}

function OpenSeat({ view }: { view: LobbyView }) {
  return (
    <div class="lobby-seat open">
      {mayStart.value ? (
        <fieldset class="lobby-bots" aria-label={t("lobby.addBot")}>
          <span class="soft">
            <Icon name="ui-bot" size={20} />
            {t("lobby.waitOrAddBot")}
          </span>
          {LEVELS.map((level) => (
            <Button key={level} small data-add-bot={level} onClick={() => send({ type: "add_bot", level })}>
              {t(`common.level.${level}`)}
            </Button>
          ))}
          {canAddCompanion(view) && (
            <Button icon="ui-tablet" small class="lobby-companion" onClick={opens("companion")}>
              {t("sheets.title.companion")}
            </Button>
          )}
        </fieldset>
      ) : (
        <div class="seat-line">
          <Icon name="ui-plus" class="lobby-plus" size={42} />
          <span class="seat-line-words soft">{t("lobby.openSeat")}</span>
          {canSit(view) && (
            <Button kind="sea" small onClick={opens("join")}>
              {t("table.join.sit")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function friendWaits(view: LobbyView): boolean {
  return isHost.value && openSeats(view) === 0 && view.setup.max_seats < 6 && presence.value.spectators > 0;
}

function LargerMapOffer({ view }: { view: LobbyView }) {
  if (!friendWaits(view)) return null;
  const map = mapWith({ ...extensionsOf(view.rules.map), large: true });
  return (
    <div class="lobby-note offer" role="status" data-testid="larger-map">
      <LargePicture />
      <span>{t("lobby.friendWaits")}</span>
      <Button kind="sea" small onClick={() => setRules({ map })}>
        {t("lobby.useLarger")}
      </Button>
    </div>
  );
}
