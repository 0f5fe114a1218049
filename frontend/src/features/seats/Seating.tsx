import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { playerName } from "../../platform/browser/preferences";
import { type Seat, send, showOutcome, type TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { Form, NameField } from "../forms/Form";
import type { AtTable } from "../table/features";
import { agreesAtTable } from "../table/partings";
import { canClaim, couldGrow, isAway, members, nameOf, seated } from "../table/people";
import { SeatLine } from "../table/SeatLine";
import { closeSheet, opens } from "../table/sheet";
import { addCompanion, askForSeat, mayHaveJoined, takeSeat } from "./joining";
import { namesake } from "./names";
import "./seats.css";

/** Asks for a name and joins. Somebody who types a member's name is first asked whether that seat is theirs. */
function JoinForm({
  view,
  orSitOut,
  children,
}: AtTable & { orSitOut?: boolean; children: ComponentChildren }) {
  const [typed, setTyped] = useState<string | null>(null);
  const holder = typed === null ? undefined : namesake(members(view), typed);
  async function join({ name = "" }) {
    if (mayHaveJoined() || !namesake(members(view), name)) return takeSeat(name, orSitOut);
    setTyped(name);
  }
  if (typed === null || !holder) return <Form submit={join}>{children}</Form>;
  return (
    <Form
      key="namesake"
      submit={({ mine }) => (mine ? askForSeat({ player: holder.id }) : takeSeat(typed, orSitOut))}
    >
      <p class="menu-words" role="alert">
        {t("table.namesake.question", { name: holder.name })}
      </p>
      <SeatLine view={view} seat={holder} />
      {!isAway(holder) && <p class="soft">{t("table.claim.stillOpen")}</p>}
      <Button type="submit" kind="sea" name="mine" value="yes" disabled={!isAway(holder)}>
        {t("table.namesake.yes")}
      </Button>
      <Button type="submit">{t("table.namesake.no")}</Button>
    </Form>
  );
}

export function Join({ view }: { view: TableView }) {
  const names = seated(view).map(({ name }) => name);
  return (
    <JoinForm view={view}>
      {names.length > 0 && <p class="soft menu-words">{t("table.join.already", { names: listOf(names) })}</p>}
      <NameField initial={playerName.peek()} focused />
      <Button type="submit" kind="primary" data-testid="sit">
        {t("table.join.sit")}
      </Button>
      <div class="dialog-actions">
        <Button small onClick={closeSheet}>
          {t("table.join.watch")}
        </Button>
        {canClaim(view) && (
          <Button small onClick={opens("claim")}>
            {t("table.claim.open")}
          </Button>
        )}
      </div>
    </JoinForm>
  );
}

export function Enrol({ view }: AtTable) {
  return (
    <JoinForm view={view} orSitOut>
      <p class="soft">{t("table.enrol.how", { context: couldGrow(view) ? "now" : undefined })}</p>
      <NameField initial={playerName.peek()} focused />
      <Button type="submit" kind="primary" data-testid="enrol">
        {t("table.enrol.join")}
      </Button>
    </JoinForm>
  );
}

export function Companion() {
  async function add({ name = "" }: Record<string, string>) {
    const refusal = await addCompanion(name);
    if (!refusal) closeSheet();
    return refusal;
  }
  return (
    <Form submit={add}>
      <p class="soft">{t("sheets.companion.how")}</p>
      <NameField initial="" label={t("sheets.companion.name")} focused />
      <Button type="submit" kind="primary">
        {t("sheets.companion.add")}
      </Button>
    </Form>
  );
}

export function Rename({ view }: { view: TableView }) {
  async function rename({ name = "" }: Record<string, string>) {
    if (await send({ type: "rename", name })) {
      playerName.value = name.trim();
      closeSheet();
    }
    return undefined;
  }
  return (
    <Form submit={rename}>
      <NameField initial={nameOf(view, view.me.player)} focused />
      <Button type="submit" kind="primary">
        {t("sheets.rename")}
      </Button>
    </Form>
  );
}

export function Claim({ view }: { view: TableView }) {
  const me = view.me.player;
  async function ask({ id: player, name }: Seat) {
    if (me !== null && !(await agreesAtTable("claim", view, { name, now: nameOf(view, me) }))) return;
    showOutcome(await askForSeat({ player }));
  }
  const people = members(view).filter(({ id }) => id !== me);
  const canVouch = people.some((seat) => view.club.regulars.includes(seat.id) && !isAway(seat));
  return (
    <>
      <p>{t(canVouch ? "table.claim.how" : "table.claim.alone")}</p>
      {people.map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          <Button kind="sea" small disabled={!isAway(seat)} onClick={() => ask(seat)}>
            {t("table.claim.mine")}
          </Button>
        </SeatLine>
      ))}
      {!people.every(isAway) && <p class="soft">{t("table.claim.stillOpen")}</p>}
    </>
  );
}
