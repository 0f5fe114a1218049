import { useSignal } from "@preact/signals";
import { playerName } from "../../platform/browser/preferences";
import { code, wordRefusal } from "../../platform/net";
import { atTheDoor } from "../../platform/net/state";
import { forgetToken } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button, MessageArea } from "../../ui";
import { MessagePage } from "../../ui/Page";
import { Form, NameField } from "../forms/Form";
import { TimeLeft } from "../table/TimeLeft";
import { askForSeat, regainSeat, stopAsking, takeSeat } from "./joining";
import { wordWait } from "./wait";

/** The ways to a seat for somebody who cannot see the table. `reason` is why they cannot. */
export function Door({ reason }: { reason: string }) {
  if (reason === "displaced") return <Displaced />;
  if (reason === "waiting") return <Waiting />;
  return <ShutOut reason={reason} />;
}

function Displaced() {
  return (
    <MessagePage title={t("sheets.door.displaced.title")} text={t("sheets.door.displaced.text")} quietExit>
      <Form submit={regainSeat}>
        <Button type="submit" kind="primary">
          {t("sheets.door.displaced.regain")}
        </Button>
      </Form>
      <Button onClick={() => forgetToken(code.peek())}>{t("sheets.door.displaced.accept")}</Button>
    </MessagePage>
  );
}

function Waiting() {
  const until = atTheDoor.value?.grants_at ?? null;
  const names = atTheDoor.value?.waits_for.map(({ name }) => name) ?? [];
  return (
    <MessagePage title={t("sheets.door.waiting.title")} text={wordWait(names, until)} quietExit>
      {until && <TimeLeft until={until} />}
      <MessageArea />
      <Button onClick={stopAsking}>{t("common.cancel")}</Button>
    </MessagePage>
  );
}

function ShutOut({ reason }: { reason: string }) {
  const wish = useSignal<"claim" | "join" | null>(null);
  const choose = (chosen: "claim" | "join") => () => {
    wish.value = chosen;
  };
  async function ask({ name = "" }) {
    const refusal = await (wish.value === "join" ? takeSeat(name) : askForSeat({ name }));
    return refusal === "unknown_player" ? "unknown_name" : refusal;
  }
  if (wish.value) {
    return (
      <MessagePage title={t(`sheets.title.${wish.value}`)} text={t(`sheets.door.${wish.value}`)} quietExit>
        <Form submit={ask}>
          <NameField initial={playerName.peek()} focused />
          <Button type="submit" kind="primary">
            {t(wish.value === "join" ? "table.join.sit" : "sheets.door.ask")}
          </Button>
        </Form>
      </MessagePage>
    );
  }
  return (
    <MessagePage title={t("table.shut")} text={wordRefusal(reason)}>
      <MessageArea />
      {reason === "too_many_spectators" && <Button onClick={choose("join")}>{t("table.join.sit")}</Button>}
      <Button onClick={choose("claim")}>{t("table.claim.open")}</Button>
    </MessagePage>
  );
}
