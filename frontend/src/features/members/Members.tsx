import { useState } from "preact/hooks";
import { code, isFullHost, mayStart, presence, type Seat, send, type TableView } from "../../platform/net";
import { beside } from "../../platform/net/state";
import { passDevice, sharedAt } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button, IconButton, Switch, toast } from "../../ui";
import { Form } from "../forms/Form";
import { useStandings } from "../standings/useStandings";
import { agreesAtTable } from "../table/partings";
import {
  canAddCompanion,
  canClaim,
  isBetweenGames,
  isGuest,
  isMember,
  isPerson,
  members,
  nameOf,
  openSeats,
  seated,
} from "../table/people";
import { SeatLine } from "../table/SeatLine";
import { opens } from "../table/sheet";
import { Departed } from "./Departed";
import { PlayingButton } from "./PlayingButton";
import { Silence, StandIn } from "./SeatActions";
import { addBot, BotLevel, Colours } from "./SeatChoices";
import "../table/table.css";
import "./members.css";

const MAX_TABLE_NAME = 40;

/** Everyone at the table, bots and those who sit out included, and whatever can be done about each. */
export function Members({ view }: { view: TableView }) {
  const { bench } = view.club;
  const { spectators } = presence.value;
  const lines = (seats: Seat[]) => seats.map((seat) => <Member key={seat.id} view={view} seat={seat} />);
  return (
    <>
      <section class="club-list" data-testid="members">
        {lines(isBetweenGames(view) ? seated(view) : view.seats)}
      </section>
      {mayStart.value && openSeats(view) > 0 && (
        <Button icon="ui-bot" small onClick={() => addBot(view)}>
          {t("club.addBot")}
        </Button>
      )}
      {bench.length > 0 && (
        <section class="club-list" data-testid="bench">
          <h3 class="caption">{t("sheets.players.bench")}</h3>
          {lines(bench)}
        </section>
      )}
      {spectators > 0 && <p class="soft">{t("sheets.players.spectators", { count: spectators })}</p>}
      {isFullHost.value && <Departed view={view} />}
      {isMember(view) && canClaim(view) && (
        <Button icon="ui-lock" small onClick={opens("claim")}>
          {t("sheets.title.claim")}
        </Button>
      )}
      {canAddCompanion(view) && (
        <Button icon="ui-tablet" small onClick={opens("companion")}>
          {t("sheets.title.companion")}
        </Button>
      )}
      {isFullHost.value && <TableName name={view.club.name} />}
    </>
  );
}

function Member({ view, seat }: { view: TableView; seat: Seat }) {
  const [isOpen, open] = useState(false);
  const isMine = seat.id === view.me.player;
  return (
    <div class="club-member" data-member={seat.name}>
      <SeatLine view={view} seat={seat}>
        <StandIn view={view} seat={seat} />
        <PlayingButton view={view} seat={seat} />
        <TakeDevice view={view} seat={seat} />
        {isPerson(seat) ? (
          <IconButton
            icon="ui-down"
            label={t("club.members.more", { name: seat.name })}
            aria-expanded={isOpen}
            onClick={() => open(!isOpen)}
          />
        ) : (
          <RemoveBot view={view} seat={seat} />
        )}
      </SeatLine>
      {isBetweenGames(view) && isMine && <Colours view={view} mine={seat} />}
      {isBetweenGames(view) && !isPerson(seat) && mayStart.value && <BotLevel seat={seat} />}
      {isOpen && isPerson(seat) && (
        <div class="club-manage">
          {isMine ? (
            <Button icon="ui-edit" small onClick={opens("rename")}>
              {t("sheets.title.rename")}
            </Button>
          ) : (
            <Silence name={seat.name} />
          )}
          {isFullHost.value && <Manage view={view} seat={seat} />}
        </div>
      )}
    </div>
  );
}

function RemoveBot({ view, seat: { id: player, name } }: { view: TableView; seat: Seat }) {
  if (!mayStart.value || !isBetweenGames(view)) return null;
  const remove = () => send({ type: "remove", player });
  return <IconButton icon="ui-close" label={t("sheets.players.remove", { name })} onClick={remove} />;
}

function TableName({ name }: { name: string | null }) {
  async function rename({ name = "" }: Record<string, string>) {
    if (await send({ type: "name_table", name })) toast(t("club.saved"));
    return undefined;
  }
  return (
    <div class="club-name">
      <h3 class="caption">{t("club.members.name")}</h3>
      <Form submit={rename}>
        <div class="field-row">
          <input
            class="field"
            name="name"
            aria-label={t("club.members.name")}
            placeholder={t("club.members.example")}
            defaultValue={name ?? ""}
            maxLength={MAX_TABLE_NAME}
            autocomplete="off"
          />
          <Button type="submit" kind="sea">
            {t("club.save")}
          </Button>
        </div>
      </Form>
    </div>
  );
}

/** Between games, somebody who shares the device takes it up to change their name, colour or devices. */
function TakeDevice({ view, seat }: { view: TableView; seat: Seat }) {
  const token = sharedAt(code.value)[beside.value.indexOf(seat.id)];
  if (!token || seat.id === view.me.player || view.status === "playing") return null;
  return (
    <IconButton
      icon="ui-tablet"
      label={t("sheets.sharing.iAm", { name: seat.name })}
      onClick={() => passDevice(token)}
    />
  );
}

function Manage({ view, seat }: { view: TableView; seat: Seat }) {
  const { id: player, name } = seat;
  const stands = (now: TableView) => isFullHost.value && members(now).some(({ id }) => id === player);
  const isInGame = view.status === "playing" && !view.club.bench.includes(seat);
  async function passHost() {
    if (await agreesAtTable("passHost", view, { name }, stands)) send({ type: "pass_host", player });
  }
  async function retire() {
    if (await agreesAtTable("remove", view, { name }, stands)) send({ type: "remove", player });
  }
  return (
    <>
      {player !== view.host && (
        <Switch
          label={t("club.members.regular")}
          hint={t("club.members.regularHint")}
          checked={!isGuest(view, player)}
          onChange={(regular) => send({ type: "set_regular", player, regular })}
        />
      )}
      {player !== view.host && (
        <div class="dialog-actions">
          <Button small onClick={passHost}>
            {t("club.members.passHost")}
          </Button>
          <Button small disabled={isInGame} onClick={retire}>
            {t("club.members.retire")}
          </Button>
        </div>
      )}
      <Merging view={view} into={seat} />
    </>
  );
}

function Merging({ view, into }: { view: TableView; into: Seat }) {
  const standings = useStandings(view, null)?.data;
  const finishers = standings?.games.flatMap(({ players }) =>
    players.filter((each) => !each.bot || each.stand_in),
  );
  const { aliases, departed } = view.club;
  const merged = departed
    .map(({ who }) => who)
    .filter(({ id }) => aliases.some((alias) => alias.player === id || alias.into === id));
  const names = new Map(
    [...(finishers ?? []), ...merged, ...members(view)].map(({ id, name }) => [id, name]),
  );
  const inGame = view.status === "playing" ? view.seats.map(({ id }) => id) : [];
  const barred = [into.id, view.host, ...inGame, ...aliases.map(({ player }) => player)];
  const others = [...names].filter(([id]) => !barred.includes(id));
  async function merge(player: number) {
    const values = { name: into.name, other: names.get(player) ?? "" };
    if (await agreesAtTable("merge", view, values, () => isFullHost.value))
      send({ type: "merge", player, into: into.id });
  }
  return (
    <>
      {aliases
        .filter((alias) => alias.into === into.id)
        .map(({ player }) => (
          <div key={player} class="setting">
            {t("club.members.merged", { name: names.get(player) ?? t("club.members.nameless") })}
            <Button small onClick={() => send({ type: "unmerge", player })}>
              {t("club.members.unmerge")}
            </Button>
          </div>
        ))}
      {others.length > 0 && (
        <select
          class="field"
          aria-label={t("club.members.merge")}
          value=""
          onChange={({ currentTarget }) => {
            merge(Number(currentTarget.value));
            currentTarget.value = "";
          }}
        >
          <option value="" disabled>
            {t("club.members.merge")}
          </option>
          {others.map(([id, name]) => (
            <option key={id} value={id}>
              {nameOf(view, id) || t("club.members.former", { name })}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
