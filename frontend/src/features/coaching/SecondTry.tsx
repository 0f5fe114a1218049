import { useRef, useState } from "preact/hooks";
import { useMessage } from "../../platform/messages";
import { answerTo, api, code, isFullHost, type Schemas, thisTable, useAnswer } from "../../platform/net";
import { t } from "../../platform/words";
import type { AtTable } from "../table/features";
import { fetchCoachingWords, wordChange } from "./chance";
import { wayBack } from "./wayBack";

/** At a table that takes up a game just before a mistake: what to do, and then how it compares. */
export function SecondTry({ view }: AtTable) {
  return isFullHost.value ? <Told view={view} /> : null;
}

function Told({ view }: AtTable) {
  const [closed, close] = useState<string>();
  const final = useRef<Schemas["SecondTry"] | null>(null);
  // Every decision ends with a change to one of these.
  const moment =
    "turn" in view &&
    JSON.stringify([view.turn.number, view.turn.step, view.turn.waiting, view.offers, view.status]);
  const answer = useAnswer(async () => {
    if (final.current) return { data: final.current };
    const [next] = await Promise.all([
      answerTo(api.GET("/api/tables/{code}/second-try", thisTable())),
      fetchCoachingWords(),
    ]);
    if (next.data && (next.data.comparison || !next.data.topic)) final.current = next.data;
    return next;
  }, [moment]);
  const { topic, comparison } = answer?.data ?? {};
  const name = comparison ? "second-try-verdict" : "second-try";
  const back = wayBack.value?.table === code.value && wayBack.value.review;
  useMessage(
    !topic || closed === name
      ? null
      : {
          name,
          kind: comparison ? "holdup" : "status",
          text: comparison
            ? t(`coach.verdict.${comparison.verdict}`, { change: wordChange(comparison.gain) })
            : t(`coach.again.${topic}`),
          actions: comparison && back && (
            <a class="btn small" href={back} data-testid="back-to-review">
              {t("coach.back")}
            </a>
          ),
          onClose: () => close(name),
        },
  );
  return null;
}
