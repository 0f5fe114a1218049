import { useSignal } from "@preact/signals";
import { language, t } from "../../i18n";
import { answerTo, api, code, thisTable, useAnswer, wordRefusal } from "../../net";
import { LinkField, QrCode } from "../Invite";
import { inviteLink } from "../links";
import { Devices } from "./Devices";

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
