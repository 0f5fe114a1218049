import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { spellCode } from "../../platform/browser/codes";
import { paths } from "../../platform/browser/router";
import { type Answer, answerTo, api } from "../../platform/net/api";
import { wordRefusal } from "../../platform/net/refusals";
import { heldAt, knownTables } from "../../platform/net/tokens";
import type { Schemas } from "../../platform/net/types";
import { listOf, t } from "../../platform/words";
import { wordEvening } from "../../platform/words/times";
import { classes } from "../../ui";

const LISTED = 50;
const REFRESH_MS = 10_000;

type Summary = Schemas["TableSummary"];

/** The alerts that wait for the player's answer, the gravest first. */
const CALLS = ["claim", "turn", "offer", "vote", "haste"];

const callsOf = ({ alerts }: Summary) => CALLS.filter((call) => alerts.includes(call));

/** One line for a table, whichever of this device's seats it calls on. */
function together(seats: Summary[]): Summary[] {
  const first = seats.find(({ seated }) => seated) ?? seats.find(({ displaced }) => displaced);
  const displaced = seats.some((seat) => seat.displaced);
  return first ? [{ ...first, displaced, alerts: seats.flatMap(({ alerts }) => alerts) }] : [];
}

/** Newest first, but those that wait for me come before all others. */
async function fetchSummaries(): Promise<Answer<Summary[]>> {
  const codes = knownTables();
  const tables = codes.flatMap((code) => heldAt(code).map((token) => ({ code, token }))).slice(0, LISTED);
  if (tables.length === 0) return { data: [] };
  const answer = await answerTo(api.POST("/api/summaries", { body: { tables } }));
  if (answer.refusal !== undefined) return answer;
  const mine = codes.flatMap((code) => together(answer.data.tables.filter((each) => each.code === code)));
  const waits = (table: Summary) => Number(callsOf(table).length > 0);
  return { data: mine.sort((a, b) => waits(b) - waits(a)) };
}

function TableLine({ table }: { table: Summary }) {
  const { code, name, names, status, displaced, awaited, evening } = table;
  const calls = callsOf(table);
  const [gravest, ...others] = displaced ? ["displaced", ...calls] : calls;
  return (
    <a class={classes(calls.length > 0 && "awaited")} href={paths.table(code)}>
      <span class="setting-words">
        <b>{name ?? listOf(names)}</b>
        <small>{name ? listOf(names) : spellCode(code)}</small>
        {!calls.includes("turn") && awaited.length > 0 && (
          <small>{t("home.awaited", { names: listOf(awaited) })}</small>
        )}
        {others.length > 0 && <small>{others.map((call) => t(`home.call.${call}`)).join(" · ")}</small>}
        {evening && <small>{t("home.evening", { when: wordEvening(evening, "short") })}</small>}
      </span>
      <span class={classes("badge", gravest && "gold")}>
        {t(gravest ? `home.call.${gravest}` : `home.status.${status}`)}
      </span>
    </a>
  );
}

export function MyTables() {
  const tables = useSignal<Summary[]>([]);
  const trouble = useSignal<string | undefined>(undefined);
  useEffect(() => {
    async function refresh() {
      if (document.hidden) return;
      const { data, refusal } = await fetchSummaries();
      tables.value = data ?? tables.value;
      trouble.value = refusal;
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", refresh);
    };
  }, [`${knownTables().map(heldAt)}`]);
  if (tables.value.length === 0 && !trouble.value) return null;
  return (
    <section class="panel home-panel" data-testid="my-tables">
      <h2>{t("home.myTables")}</h2>
      {trouble.value && (
        <p class="form-error" role="status">
          {wordRefusal(trouble.value)}
        </p>
      )}
      <ul class="home-tables">
        {tables.value.map((table) => (
          <li key={table.code}>
            <TableLine table={table} />
          </li>
        ))}
      </ul>
    </section>
  );
}
