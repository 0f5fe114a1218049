import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import { pipsByResource } from "../../features/laying/survey";
import { answerTo, api, type Schemas, useAnswer, wordRefusal } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { t } from "../../platform/words";
import type { Drawing } from "./drawing";

/** A stroke of the brush changes the drawing many times a second. */
const SETTLE_MS = 120;

export interface Surveyed {
  answer?: Answer<Schemas["Survey"]>;
  /** The drawing's file, once the answer is about the drawing as it is now. */
  file?: string | null;
}

export function useSurvey(drawing: Drawing): Surveyed {
  const [settled, setSettled] = useState(drawing);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(drawing), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [drawing]);
  const found = useAnswer(async (): Promise<Answer<Schemas["Survey"] & { of: Drawing }>> => {
    const answer = await answerTo(api.POST("/api/maps/survey", { body: settled }));
    return answer.refusal === undefined ? { data: { ...answer.data, of: settled } } : answer;
  }, [settled]);
  return { answer: found ?? undefined, file: found?.data?.of === drawing ? found.data.file : undefined };
}

function Finding({ cause, kind }: { cause: Schemas["Cause"]; kind: "fault" | "warning" }) {
  const at = cause.name === "missing_resource" ? t(`common.resource.${cause.at}`) : cause.at;
  return (
    <p data-finding={kind} data-cause={cause.name}>
      <Icon name={kind === "fault" ? "ui-warning" : "ui-info"} size={18} />
      {t(`workshop.cause.${cause.name}`, { at })}
    </p>
  );
}

/** Whether the map can be played, and each resource's share of what it pays. */
export function Findings({ drawing, answer }: { drawing: Drawing; answer: Surveyed["answer"] }) {
  const pips = [...pipsByResource(drawing)];
  const whole = pips.reduce((sum, [, count]) => sum + count, 0) || 1;
  const { faults = [], warnings = [] } = answer?.data ?? {};
  return (
    <div class="workshop-findings">
      <ul aria-label={t("workshop.shares")}>
        {pips.map(([resource, count]) => (
          <li key={resource} data-share={resource}>
            <Icon
              name={`res-${resource}`}
              size={20}
              label={t(resource === "gold" ? "common.terrain.gold" : `common.resource.${resource}`)}
            />
            {Math.round((100 * count) / whole)}%
          </li>
        ))}
      </ul>
      <div role="status" data-testid="findings">
        {answer?.refusal && <p data-finding="fault">{wordRefusal(answer.refusal)}</p>}
        {answer?.data && faults.length === 0 && (
          <p data-finding="playable">
            <Icon name="ui-check" size={18} />
            {t("workshop.playable")}
          </p>
        )}
        {faults.map((cause) => (
          <Finding key={cause.name} cause={cause} kind="fault" />
        ))}
        {warnings.map((cause) => (
          <Finding key={cause.name + cause.at} cause={cause} kind="warning" />
        ))}
      </div>
    </div>
  );
}
