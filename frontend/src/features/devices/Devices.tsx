import { answerTo, api, code, log, showOutcome, thisTable, useAnswer } from "../../platform/net";
import { forgetToken, sharedAt } from "../../platform/net/tokens";
import { language, t } from "../../platform/words";
import { Button } from "../../ui";
import "./devices.css";

const CHANGES = ["device_added", "signed_out"];

interface DevicesProps {
  /** Signing out also cancels the seat's link. */
  onSignedOut: () => void;
}

/** The devices that hold my seat. */
export function Devices({ onSignedOut }: DevicesProps) {
  const lastChange = log.value.findLast(({ events }) =>
    events.some(({ type }) => CHANGES.includes(type)),
  )?.seq;
  const answer = useAnswer(() => answerTo(api.GET("/api/tables/{code}/devices", thisTable())), [lastChange]);
  const devices = answer?.data?.devices;
  if (!devices) return null;
  async function signOutOthers() {
    const { refusal } = await answerTo(api.DELETE("/api/tables/{code}/devices", thisTable()));
    showOutcome(refusal);
    if (!refusal) onSignedOut();
  }
  const when = (at: number) =>
    new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="menu-devices" data-testid="devices">
      <h3 class="caption">{t("sheets.devices.title")}</h3>
      <ul>
        {devices.map(({ since, current }, index) => (
          <li key={index}>
            <b>{t(current ? "sheets.devices.this" : "sheets.devices.other")}</b>
            {since !== null && <small class="soft">{t("sheets.devices.since", { when: when(since) })}</small>}
          </li>
        ))}
      </ul>
      {devices.length > 1 && (
        <Button kind="danger" small onClick={signOutOthers}>
          {t("sheets.devices.signOut")}
        </Button>
      )}
      {devices.length > 1 && sharedAt(code.value).length > 0 && (
        <Button small onClick={() => forgetToken(code.value)}>
          {t("sheets.devices.moved")}
        </Button>
      )}
    </section>
  );
}
