import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import { paths } from "../../platform/browser/router";
import { useTable } from "../../platform/net";
import { loadServerInfo } from "../../platform/net/serverInfo";
import { t } from "../../platform/words";
import { Button, IconButton, Setting, Stepper, Switch } from "../../ui";
import { LanguageChoice, Masthead, useTitle } from "../../ui/Page";
import { Canvas } from "./Canvas";
import { canRedo, canUndo, change, drawing, step } from "./draft";
import { BLANK, type Drawing, MOST_RADIUS, radiusOf, withAllFixed } from "./drawing";
import { Findings, useSurvey } from "./Findings";
import { openLink } from "./files";
import { usePalette } from "./Palette";
import { Sharing } from "./Sharing";
import { Trial } from "./Trial";
import "./workshop.css";

const LEAST_RADIUS = 3;
const TARGETS = Array.from({ length: 18 }, (_, index) => index + 3);

function Settings({ map }: { map: Drawing }) {
  const [fewest, most] = map.seats;
  const set = (changes: Partial<Drawing>) => change({ ...map, ...changes });
  return (
    <div class="settings">
      <input
        class="field"
        aria-label={t("workshop.name")}
        placeholder={t("workshop.name")}
        maxLength={60}
        value={map.title}
        onInput={(event) => change({ ...map, title: event.currentTarget.value }, map.title !== "")}
      />
      <Setting label={t("workshop.fewestSeats")}>
        <Stepper
          label={t("workshop.fewestSeats")}
          value={fewest}
          min={2}
          max={6}
          onChange={(next) => set({ seats: [next, Math.max(most, next)] })}
        />
      </Setting>
      <Setting label={t("workshop.seats")}>
        <Stepper
          label={t("workshop.seats")}
          value={most}
          min={2}
          max={6}
          onChange={(next) => set({ seats: [Math.min(fewest, next), next] })}
        />
      </Setting>
      <Setting label={t("lobby.option.target.label")}>
        <select
          class="field workshop-target"
          aria-label={t("lobby.option.target.label")}
          value={map.target ?? ""}
          onChange={(event) => set({ target: Number(event.currentTarget.value) || null })}
        >
          <option value="">{t("workshop.usualTarget")}</option>
          {TARGETS.map((points) => (
            <option key={points}>{points}</option>
          ))}
        </select>
      </Setting>
      <Switch
        label={t("workshop.shuffleHarbours")}
        checked={map.shuffle_harbours}
        onChange={(on) => set({ shuffle_harbours: on })}
      />
      <div class="workshop-buttons">
        <Button icon="ui-lock" small onClick={() => change(withAllFixed(map, true))}>
          {t("workshop.fixAll")}
        </Button>
        <Button icon="ui-again" small onClick={() => change(withAllFixed(map, false))}>
          {t("workshop.shuffleAll")}
        </Button>
        <Button icon="ui-trash" small onClick={() => change(BLANK)}>
          {t("workshop.clear")}
        </Button>
      </div>
    </div>
  );
}

function onKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (isUndo && !(event.target instanceof HTMLInputElement)) step(event.shiftKey ? 1 : -1);
}

function Bench({ code }: { code?: string }) {
  const map = drawing.value;
  const [brush, palette] = usePalette();
  const { answer, file } = useSurvey(map);
  const [wanted, setWanted] = useState(LEAST_RADIUS);
  const least = Math.max(LEAST_RADIUS, ...map.hexes.map(({ at }) => radiusOf(at)));
  const radius = Math.max(wanted, least);
  const playable = answer?.data?.faults.length === 0;
  useTitle(t("workshop.title"));
  useEffect(() => {
    void loadServerInfo();
    void openLink();
    addEventListener("hashchange", openLink);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("hashchange", openLink);
      removeEventListener("keydown", onKey);
    };
  }, []);
  return (
    <main class="workshop" data-testid="workshop">
      <div class="workshop-map">
        <div class="workshop-bar">
          <h1>{t("workshop.title")}</h1>
          <IconButton
            kind="ghost"
            icon="ui-undo"
            label={t("game.button.undo")}
            disabled={!canUndo.value}
            onClick={() => step(-1)}
          />
          <IconButton
            kind="ghost"
            icon="ui-undo"
            class="workshop-redo"
            label={t("workshop.redo")}
            disabled={!canRedo.value}
            onClick={() => step(1)}
          />
          <IconButton
            kind="ghost"
            icon="ui-minus"
            label={t("workshop.smaller")}
            disabled={radius <= least}
            onClick={() => setWanted(radius - 1)}
          />
          <IconButton
            kind="ghost"
            icon="ui-plus"
            label={t("workshop.larger")}
            disabled={radius >= MOST_RADIUS}
            onClick={() => setWanted(radius + 1)}
          />
        </div>
        <div class="workshop-easel">
          <Canvas radius={radius} brush={brush} />
        </div>
        <Findings drawing={map} answer={answer} />
      </div>
      <div class="workshop-tools">
        <section class="panel workshop-panel">{palette}</section>
        <section class="panel workshop-panel">
          <Settings map={map} />
        </section>
      </div>
      <div class="workshop-results">
        <section class="panel workshop-panel">
          <Trial file={(playable && file) || undefined} />
        </section>
        <section class="panel workshop-panel">
          <Sharing code={code} file={file} playable={playable} />
        </section>
      </div>
    </main>
  );
}

/** Whoever draws for their table has not left it. */
function AtTable({ code }: { code: string }) {
  useTable(code);
  return (
    <a class="btn ghost small" href={paths.table(code)}>
      <Icon name="ui-back" size={20} />
      {t("replay.toTable")}
    </a>
  );
}

export function Workshop({ code }: { code?: string }) {
  return (
    <div class="page">
      <Masthead>{code ? <AtTable code={code} /> : <LanguageChoice onSea />}</Masthead>
      <Bench code={code} />
    </div>
  );
}
