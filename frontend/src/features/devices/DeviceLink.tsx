import { useSignal } from "@preact/signals";
import { answerTo, api, code, thisTable, useAnswer, wordRefusal } from "../../platform/net";
import { language, t } from "../../platform/words";
import { LinkField, QrCode } from "../invite/Invite";
import { inviteLink } from "../table/links";
import { Devices } from "./Devices";
import "./devices.css";

export function DeviceLink() {
  const linksMade = useSignal(0);
  return (
    <>
      <NewLink key={linksMade.value} />
      <Devices onSignedOut={() => linksMade.value++} />
    </>
  );
}

function NewLink() {
  const answer = useAnswer(() => answerTo(api.POST("/api/tables/{code}/links", thisTable())), []);
  if (!answer) return <p>{t("common.loading")}</p>;
  if (!answer.data) return <p class="form-error">{wordRefusal(answer.refusal)}</p>;
  const link = `${inviteLink(code.value)}#link=${answer.data.link}`;
  const until = new Date(answer.data.expires).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <>
      <p>{t("sheets.device.how")}</p>
      <div class="menu-qr">
        <QrCode text={link} />
      </div>
      <LinkField link={link} label={t("sheets.device.link")} />
      <p class="soft">{t("sheets.device.secret", { until })}</p>
    </>
  );
}
