import { useState } from "preact/hooks";
import { send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import type { AtTable } from "../table/features";
import { Notice } from "../table/Notice";
import { nameOf, namesOf } from "../table/people";
import { Question } from "../table/Question";

/** A device that came to the host's seat on one approval waits for a second regular's word. */
export function HostsDevice({ view }: AtTable) {
  const [confirmers, me] = [view.club.host_confirmers, view.me.player];
  if (confirmers === null || me === null) return null;
  if (me === view.host) {
    const names = listOf(namesOf(view, confirmers), "disjunction");
    const text = t(`table.hostsDevice.${names ? "waiting" : "alone"}`, { names });
    return <Notice name="unconfirmed" text={text} dismissable />;
  }
  return confirmers.includes(me) && <Asked host={nameOf(view, view.host)} />;
}

/** The table keeps no No: the device stays as it is, and this page stops asking. */
function Asked({ host }: { host: string }) {
  const [declined, decline] = useState(false);
  return (
    !declined && (
      <Question
        name="confirm-host"
        title={t("table.hostsDevice.title")}
        text={t("table.hostsDevice.question", { name: host })}
        answer={(yes) => (yes ? send({ type: "confirm_host" }) : decline(true))}
      />
    )
  );
}
