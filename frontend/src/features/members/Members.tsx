import { useState } from "preact/hooks";
import { code, isOwner, type Seat, send, type TableView } from "../../platform/net";
import { beside } from "../../platform/net/state";
import { passDevice, sharedAt } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button, IconButton, Switch, toast } from "../../ui";
import { Form } from "../forms/Form";
import { useStandings } from "../standings/useStandings";
import { agreesAtTable } from "../table/partings";
import { canAddCompanion, canClaim, isGuest, members, nameOf } from "../table/people";
import { SeatLine } from "../table/SeatLine";
import { opens } from "../table/sheet";
import { PlayingButton } from "./Bench";
import { Departed } from "./Departed";
import "../table/table.css";
import "./members.css";

const MAX_TABLE_NAME = 40;

export function Members({ view }: { view: TableView }) {
  const [opened, open] = useState<number | null>(null);
  return (
    <>
      {isOwner.value && <TableName name={view.club.name} />}
      <section class="club-list" data-testid="members">
        {members(view).map((seat) => (
          <div key={seat.id} data-member={seat.name}>
            <SeatLine view={view} seat={seat}>
              <PlayingButton view={view} seat={seat} />
              <TakeDevice view={view} seat={seat} />
              {isOwner.value && (
                <IconButton
                  icon="ui-down"
                  label={t("club.members.more", { name: seat.name })}
                  aria-expanded={opened === seat.id}
                  onClick={() => open(opened === seat.id ? null : seat.id)}
                />
              )}
            </SeatLine>
            {isOwner.value && opened === seat.id && <Manage view={view} seat={seat} />}
          </div>
        ))}
      </section>
      {isOwner.value && <Departed view={view} />}
      {canClaim(view) && (
        <Button icon="ui-lock" small onClick={opens("claim")}>
          {t("sheets.title.claim")}
        </Button>
      )}
      {canAddCompanion(view) && (
        <Button icon="ui-tablet" small onClick={opens("companion")}>
          {t("sheets.title.companion")}
        </Button>
      )}
    </>
  );
}

function TableName({ name }: { name: string | null }) {
  async function rename({ name = "" }: Record<string, string>) {
    if (await send({ type: "name_table", name })) toast(t("club.saved"));
    return undefined;
  }
  return (
    <div class="club-name">
      <Form submit={rename}>
        <div class="field-row">
          <input
            class="field"
            name="name"
            aria-label={t("club.members.name")}
            placeholder={t("club.members.name")}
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
  const stands = (now: TableView) => isOwner.value && members(now).some(({ id }) => id === player);
  const isInGame = view.status === "playing" && !view.club.bench.includes(seat);
  async function passHost() {
    if (await agreesAtTable("passHost", view, { name }, stands)) send({ type: "pass_host", player });
  }
  async function retire() {
    if (await agreesAtTable("remove", view, { name }, stands)) send({ type: "remove", player });
  }
  return (
    <div class="club-manage">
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
    </div>
  );
}

function Merging({ view, into }: { view: TableView; into: Seat }) {
  const standings = useStandings(view, null)?.data;
  const finishers = standings?.games.flatMap(({ players }) =>
    players.filter((each) => !each.bot || each.stand_in),
  );
  const merged = view.club.departed.filter(({ how }) => how === "merged").map(({ who }) => who);
  const names = new Map(
    [...(finishers ?? []), ...merged, ...members(view)].map(({ id, name }) => [id, name]),
  );
  const { aliases } = view.club;
  const inGame = view.status === "playing" ? view.seats.map(({ id }) => id) : [];
  const barred = [into.id, view.host, ...inGame, ...aliases.map(({ player }) => player)];
  const others = [...names].filter(([id]) => !barred.includes(id));
  async function merge(player: number) {
    const values = { name: into.name, other: names.get(player) ?? "" };
    if (await agreesAtTable("merge", view, values, () => isOwner.value))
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
