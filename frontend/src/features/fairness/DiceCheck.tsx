import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../art";
import { answerTo, api, log, useAnswer, view, wordRefusal } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { type Contribution, keptContributions } from "../../platform/net/contributions";
import { hasWords, t } from "../../platform/words";
import { Button, Dialog, IconButton } from "../../ui";
import { modulesOf } from "../game/inPlay";
import { loadModules } from "../game/modules";
import { fetchFilm } from "../replays/film";
import { scenesOf } from "../replays/scenes";
import { type AuditedRecord, audit, type Match, type Verdict } from "./audit";
import "./fairness.css";

/** The rolls of this game that the page's log holds. */
function rollsShown(game: number): number[][] {
  if (view.peek()?.game !== game) return [];
  const events = log.peek().flatMap((entry) => entry.events);
  return events
    .slice(events.findLastIndex(({ type }) => type === "game_started") + 1)
    .flatMap((event) => (event.type === "rolled" || event.type === "order_rolled" ? [event.dice] : []));
}

async function check(code: string, game: number, kept: Contribution[]): Promise<Answer<Verdict>> {
  const shown = rollsShown(game);
  const params = { path: { code, n: game } };
  const [record, film, table] = await Promise.all([
    answerTo(api.GET("/api/tables/{code}/games/{n}/record", { params })),
    fetchFilm(code, game),
    answerTo(api.GET("/api/tables/{code}", { params: { path: { code } } })),
  ]);
  if (record.refusal !== undefined) return record;
  if (table.refusal !== undefined) return table;
  if (film.refusal === "unreachable") return film;
  const hands = film.data && scenesOf(film.data).map((scene) => scene.hands);
  const start = film.data?.start;
  const played = await loadModules(start ? modulesOf(start) : []);
  const optionsOf =
    start &&
    ((stream: string, earlier: readonly string[]) =>
      played.flatMap((module) => module.drawOptions?.[stream]?.(start, earlier) ?? []));
  const restoredAt = table.data.club.restored_at ?? undefined;
  const evidence = { kept, restoredAt, hands, optionsOf, rollsShown: shown };
  return { data: audit(record.data as unknown as AuditedRecord, evidence) };
}

function outcomeName(outcome: string): string {
  const key = [`common.card.${outcome}`, `common.resource.${outcome}`, `vows.${outcome}.name`].find(hasWords);
  return key ? t(key) : outcome.replace("+", " + ") || "–";
}

function restoresOf({ reseededAt, dropped }: Match): string[] {
  const moves = [...new Set(reseededAt)].map((move) => t("fairness.reseeded", { move: move + 1 }));
  return [
    ...moves,
    ...(moves.length ? [t("fairness.newSeed")] : []),
    ...(dropped ? [t("fairness.dropped")] : []),
  ];
}

function detailOf(verdict: Verdict): string {
  if (verdict.kind === "wrong_draw") {
    const { stream, move, found, due } = verdict;
    return t(`fairness.wrong.${stream}`, {
      move: move + 1,
      found: outcomeName(found),
      due: outcomeName(due),
    });
  }
  if (verdict.kind !== "fair") return t(`fairness.${verdict.kind}`);
  const [rolls, cards, thefts, ...ofModules] = Object.entries(verdict.draws).map(([stream, count]) =>
    t(`fairness.draws.${stream}`, { count }),
  );
  const own = t(verdict.contributed ? "fairness.contributed" : "fairness.watched");
  return [t("fairness.checked", { rolls, cards, thefts }), ...ofModules, own].join(" ");
}

const ICONS = {
  fair: "ui-check",
  reseeded: "ui-check",
  unfair: "ui-warning",
  unknown: "ui-info",
  checking: "ui-dice",
} satisfies Record<string, IconName>;

interface Finding {
  state: keyof typeof ICONS;
  detail?: string;
  /** What restores from a backup did to the game's seed. */
  restores?: string;
}

function findingOf(answer: Answer<Verdict> | null): Finding {
  if (!answer) return { state: "checking" };
  if (answer.refusal !== undefined) return { state: "unknown", detail: wordRefusal(answer.refusal) };
  const verdict = answer.data;
  const detail = detailOf(verdict);
  if (!("draws" in verdict)) return { state: "unfair", detail };
  const state = verdict.kind !== "fair" ? "unknown" : verdict.reseededAt.length ? "reseeded" : "fair";
  return { state, detail, restores: restoresOf(verdict).join(" ") };
}

interface DiceCheckProps {
  code: string;
  game: number;
  /** Only the icon, where there is no room for the words. */
  compact?: boolean;
}

/** The verdict, which opens to tell what was checked and what that proves. */
function Seal({
  state,
  detail,
  restores,
  hashes = [],
  compact,
}: Finding & { hashes?: string[]; compact?: boolean }) {
  const [open, setOpen] = useState(false);
  const title = t(`fairness.title.${state}`);
  const opener = { kind: "ghost", icon: ICONS[state], onClick: () => setOpen(true) } as const;
  return (
    <div class="dice-check" data-testid="dice-check" data-state={state}>
      {compact ? (
        <IconButton {...opener} label={title} />
      ) : (
        <Button {...opener} small aria-live="polite">
          {title}
          <Icon name="ui-right" size={16} />
        </Button>
      )}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {detail && <p class="dice-check-finding">{detail}</p>}
          {restores && <p>{restores}</p>}
          <h3 class="caption">{t("fairness.how")}</h3>
          <p>{t("fairness.proves")}</p>
          <p>{t("fairness.limits")}</p>
          {hashes.map((hash) => (
            <p class="soft" key={hash}>
              {t("fairness.hash")} <code>{hash}</code>
            </p>
          ))}
        </Dialog>
      )}
    </div>
  );
}

function Check({ code, game, compact, kept }: DiceCheckProps & { kept: Contribution[] }) {
  const answer = useAnswer(() => check(code, game, kept), [code, game]);
  return <Seal {...findingOf(answer)} hashes={kept.map(({ hash }) => hash)} compact={compact} />;
}

/** Says in plain words whether a finished game's chance was what its seed promised. */
export function DiceCheck(props: DiceCheckProps) {
  const kept = keptContributions(props.code, props.game);
  if (kept.length === 0)
    return <Seal state="unknown" detail={t("fairness.notKept")} compact={props.compact} />;
  return <Check key={props.game} {...props} kept={kept} />;
}
