import { send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { SteadyButton } from "../../ui/SteadyButton";
import type { AtTable } from "../table/features";
import { Notice } from "../table/Notice";
import { nameOf, namesOf } from "../table/people";

/** A device that came to the host's seat on one approval waits for a second regular's word. */
export function HostsDevice({ view }: AtTable) {
  const [confirmers, me] = [view.club.host_confirmers, view.me.player];
  if (confirmers === null || me === null) return null;
  if (me === view.host) {
    const names = listOf(namesOf(view, confirmers), "disjunction");
    const text = t(`table.hostsDevice.${names ? "waiting" : "alone"}`, { names });
    return <Notice name="unconfirmed" text={text} dismissable />;
  }
  if (!confirmers.includes(me)) return null;
  const text = t("table.hostsDevice.question", { name: nameOf(view, view.host) });
  return (
    <Notice name="confirm-host" kind="question" text={text} dismissable>
      <SteadyButton
        meaning={JSON.stringify(view.claims)}
        kind="sea"
        small
        onPress={() => send({ type: "confirm_host" })}
      >
        {t("table.hostsDevice.yes")}
      </SteadyButton>
    </Notice>
  );
}
