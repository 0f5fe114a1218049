import { playerName } from "../../platform/browser/preferences";
import { send, showRefusal, type TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { Form, NameField } from "../forms/Form";
import { anyoneHere, canClaim, isAway, members, nameOf, seated } from "../table/people";
import { SeatLine } from "../table/SeatLine";
import { closeSheet, opens } from "../table/sheet";
import { addCompanion, askForSeat, takeSeat } from "./joining";
import "./seats.css";

export function Join({ view }: { view: TableView }) {
  const names = seated(view).map(({ name }) => name);
  return (
    <Form submit={({ name = "" }) => takeSeat(name)}>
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
    </Form>
  );
}

export function Enrol() {
  return (
    <Form submit={({ name = "" }) => takeSeat(name, true)}>
      <p class="soft">{t("table.enrol.how")}</p>
      <NameField initial={playerName.peek()} focused />
      <Button type="submit" kind="primary" data-testid="enrol">
        {t("table.enrol.join")}
      </Button>
    </Form>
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
  async function ask(player: number) {
    const refusal = await askForSeat({ player });
    if (refusal) showRefusal(refusal);
  }
  const people = members(view);
  return (
    <>
      <p>{t(anyoneHere(view) ? "table.claim.how" : "table.claim.alone")}</p>
      {people.map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          <Button kind="sea" small disabled={!isAway(seat)} onClick={() => ask(seat.id)}>
            {t("table.claim.mine")}
          </Button>
        </SeatLine>
      ))}
      {anyoneHere(view) && <p class="soft">{t("table.claim.stillOpen")}</p>}
    </>
  );
}
