import { useEffect } from "preact/hooks";
import { notifiedSeats } from "../../platform/browser/preferences";
import { seatKey } from "../../platform/net";
import { language } from "../../platform/words";
import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { isMember } from "../table/people";
import { Notifications } from "./Notifications";
import { pushObstacle, subscribe } from "./push";

/** A browser may change its push address at any time, so each visit sends it again. */
function Renewal() {
  useEffect(() => {
    if (notifiedSeats.peek().includes(seatKey.peek()) && !pushObstacle()) void subscribe();
  }, [seatKey.value, language.value]);
  return null;
}

export default {
  Notices: Renewal,
  MenuSettings: () => <Entry sheet="notifications" icon="ui-bell" />,
  sheets: {
    notifications: { stands: isMember, body: (view) => <Notifications view={view} /> },
  },
} satisfies Feature;
