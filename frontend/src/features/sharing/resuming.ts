/** Between two players the device has no seat. To resume the game it borrows one, and shows nothing meanwhile. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { send } from "../../platform/net";
import { passDevice } from "../../platform/net/tokens";

export const resuming = signal(false);

export function resumeAs(token: string): void {
  resuming.value = true;
  passDevice(token);
}

export function useResuming(holder: number | null): void {
  useEffect(() => {
    if (!resuming.value || holder === null) return;
    void send({ type: "resume" }).then(() => passDevice(null));
    return () => {
      resuming.value = false;
    };
  }, [holder]);
}
