import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { knock } from "../../platform/net/knock";

const PAUSE_MS = 1000;

/** While `watching`: whether the server has stopped answering. `onReturn` is called when it answers again. */
export function useSilence(watching: boolean, onReturn: () => void): boolean {
  const isSilent = useSignal(false);
  useEffect(() => {
    if (!watching) return;
    let timer = setTimeout(listen, PAUSE_MS);
    let wanted = true;
    async function listen() {
      const answers = (await knock()) === "answered";
      if (!wanted) return;
      if (answers && isSilent.peek()) onReturn();
      isSilent.value = !answers;
      timer = setTimeout(listen, PAUSE_MS);
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
      isSilent.value = false;
    };
  }, [watching]);
  return isSilent.value;
}
