import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { spellCode } from "../../platform/browser/codes";
import { paths } from "../../platform/browser/router";
import { type Answer, answerTo, api } from "../../platform/net/api";
import { wordRefusal } from "../../platform/net/refusals";
import { tokens } from "../../platform/net/tokens";
import type { Schemas } from "../../platform/net/types";
import { listOf, t } from "../../platform/words";
import { wordEvening } from "../../platform/words/times";
import { classes } from "../../ui";

const LISTED = 50;
const REFRESH_MS = 10_000;

type Summary = Schemas["TableSummary"];

/** Newest first, but those that wait for me come before all others. */
async function fetchSummaries(): Promise<Answer<Summary[]>> {
  const tables = Object.entries(tokens.peek())
    .slice(-LISTED)
    .reverse()
    .map(([code, token]) => ({ code, token }));
  if (tables.length === 0) return { data: [] };
  const answer = await answerTo(api.POST("/api/summaries", { body: { tables } }));
  if (answer.refusal !== undefined) return answer;
  const mine = answer.data.tables.filter(({ seated, displaced }) => seated || displaced);
  return { data: mine.sort((a, b) => Number(b.your_turn) - Number(a.your_turn)) };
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
  }, [tokens.value]);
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
        {tables.value.map(({ code, name, names, status, your_turn, displaced, awaited, evening }) => (
          <li key={code}>
            <a class={classes(your_turn && "awaited")} href={paths.table(code)}>
              <span class="setting-words">
                <b>{name ?? listOf(names)}</b>
                <small>{name ? listOf(names) : spellCode(code)}</small>
                {!your_turn && awaited.length > 0 && (
                  <small>{t("home.awaited", { names: listOf(awaited) })}</small>
                )}
                {evening && <small>{t("home.evening", { when: wordEvening(evening, "short") })}</small>}
              </span>
              <span class={classes("badge", (your_turn || displaced) && "gold")}>
                {t(displaced ? "home.displaced" : your_turn ? "home.yourTurn" : `home.status.${status}`)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
