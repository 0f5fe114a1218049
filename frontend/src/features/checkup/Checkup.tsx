import { useRef, useState } from "preact/hooks";
import { Icon } from "../../art";
import { serverNote } from "../../platform/browser/page";
import { hasWords, t } from "../../platform/words";
import { Button, toast } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { copyField } from "../table/links";
import { type Outcome, TRIALS, type Trial } from "./trials";
import "./checkup.css";

type Outcomes = Partial<Record<Trial, Outcome>>;

const NAMES = Object.keys(TRIALS) as Trial[];

/** It has neither the table's code nor the site's address, so it can be sent to anybody. */
function reportOf(outcomes: Outcomes): string {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return [
    `Ostrov ${serverNote("build")}`,
    navigator.userAgent,
    `${innerWidth}x${innerHeight}, ${location.protocol.slice(0, -1)}, ${isInstalled ? "home screen" : "browser"}`,
    ...NAMES.map((name) => `${name}: ${Object.values(outcomes[name] ?? { state: "not tried" }).join(", ")}`),
  ].join("\n");
}

function wordOutcome(name: Trial, state = "about"): string {
  return t(
    [`checkup.${name}.${state}`, `checkup.${state}`, `club.push.obstacle.${state}`].find(hasWords) ?? "",
  );
}

function Row({ name, outcome, tell }: { name: Trial; outcome?: Outcome; tell: (outcome: Outcome) => void }) {
  const state = outcome?.state;
  const isSettled = state && state !== "ask" && state !== "trying";
  async function press() {
    if (state === "trying") return;
    if (state === "ask") return tell({ ...outcome, state: "failed" });
    tell({ state: "trying" });
    tell(await TRIALS[name]().catch((error: Error) => ({ state: "failed", detail: error.name })));
  }
  return (
    <li class="checkup-row" data-trial={name} data-state={state}>
      <p>
        <b>
          {t(`checkup.${name}.title`)}
          {isSettled && <Icon name={state === "works" ? "ui-check" : "ui-warning"} size={18} />}
        </b>
        <span class="soft" aria-live="polite">
          {wordOutcome(name, state)}
        </span>
      </p>
      {state === "ask" && (
        <Button
          small
          onClick={({ currentTarget }) => {
            (currentTarget.nextElementSibling as HTMLElement).focus();
            tell({ ...outcome, state: "works" });
          }}
        >
          {t("checkup.answer.works")}
        </Button>
      )}
      {/* One button throughout, and never `disabled`, so that it keeps the focus. */}
      <SteadyButton small meaning={state ?? ""} expected={!state} onPress={press}>
        {t(state === "ask" ? "checkup.answer.failed" : "checkup.try")}
      </SteadyButton>
    </li>
  );
}

export function Checkup() {
  const [outcomes, setOutcomes] = useState<Outcomes>({});
  const report = useRef<HTMLTextAreaElement>(null);
  async function copy() {
    const copied = report.current && (await copyField(report.current));
    toast(t(copied ? "checkup.copied" : "checkup.copyByHand"));
  }
  return (
    <>
      <ul class="checkup">
        {NAMES.map((name) => (
          <Row
            key={name}
            name={name}
            outcome={outcomes[name]}
            tell={(outcome) => setOutcomes((before) => ({ ...before, [name]: outcome }))}
          />
        ))}
      </ul>
      <Button kind="sea" icon="ui-copy" onClick={copy}>
        {t("checkup.copy")}
      </Button>
      <label class="form-label">
        {t("checkup.report")}
        <textarea ref={report} class="field checkup-report" readOnly rows={2} value={reportOf(outcomes)} />
      </label>
    </>
  );
}
