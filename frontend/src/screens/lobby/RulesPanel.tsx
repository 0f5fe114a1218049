import { Icon } from "../../art";
import {
  askedPreset,
  askedRule,
  extensionsOf,
  isBuiltIn,
  mapWith,
  OWN_MAP,
  reachLobby,
  rulesInBrief,
} from "../../features/rules/rules";
import { Entry } from "../../features/table/Menu";
import { opens } from "../../features/table/sheet";
import { paths } from "../../platform/browser/router";
import { code, isHost, type Schemas, type TableView } from "../../platform/net";
import { serverInfo } from "../../platform/net/serverInfo";
import { hasWords, t } from "../../platform/words";
import { Button, Switch } from "../../ui";
import { SettingWords } from "../../ui/Setting";
import { Length } from "./NextGame";
import { Options } from "./Options";
import { LargePicture, ShoresPicture, TilesPicture } from "./pictures";

// What the host chose for the company and the evening outlasts a change of preset.
const KEPT_ACROSS_PRESETS = ["target", "undo"];
const APART_FROM_PRESETS = ["map", "modules"];

/** Everything that can be chosen about the next game, from the broadest choice to the finest. */
export function RulesPanel({ view }: { view: TableView }) {
  const presets = serverInfo.value?.presets ?? [{ name: view.setup.preset, title: view.setup.preset }];
  function showIsland() {
    void reachLobby();
    opens("island")();
  }
  return (
    <div class="lobby-rules">
      <p class="lobby-brief" role="status">
        {rulesInBrief(view)}
        <Length view={view} />
      </p>
      {!isHost.value && <p class="soft">{t("lobby.hostChooses")}</p>}
      {presets.map((preset) => (
        <Preset key={preset.name} view={view} preset={preset} />
      ))}
      <div class="menu-list">
        <Entry sheet="rules" name="read" icon="ui-book" />
        <Entry sheet="questions" icon="ui-hint" />
        <Entry sheet="saved" icon="ui-share" />
      </div>
      <h3 class="caption">{t("lobby.map")}</h3>
      <Extensions view={view} />
      <Maps view={view} />
      {(isHost.value || view.status === "lobby") && (
        <Button icon="ui-eye" small data-sheet="island" onClick={showIsland}>
          {t(isHost.value ? "lobby.layIsland" : "lobby.seeIsland")}
        </Button>
      )}
      {isHost.value &&
        serverInfo.value?.problems.map(({ file, message }) => (
          <p key={file} class="invite-warning">
            <b>{t("lobby.badFile", { file })}</b> <span lang="en">{message}</span>
          </p>
        ))}
      <Options view={view} />
    </div>
  );
}

function Preset({ view, preset: { name, title } }: { view: TableView; preset: Schemas["PresetInfo"] }) {
  const isInUse = view.setup.preset === name;
  const kept = isInUse ? APART_FROM_PRESETS : [...APART_FROM_PRESETS, ...KEPT_ACROSS_PRESETS];
  // Not only those that the table knows to be chosen, since a choice may still be on its way.
  const dropped = serverInfo.value?.options.filter((option) => !kept.includes(option.name)) ?? [];
  // Another layout would deal the tokens again.
  const laid = view.setup.laid && { layout: view.rules.layout };
  const [shown, choose] = askedPreset(view, {
    ...Object.fromEntries(dropped.map((option) => [option.name, null])),
    ...laid,
  });
  const chosen = shown === name;
  const changed = chosen && isInUse && view.setup.changed.length > 0;
  const words = `lobby.presets.${name}`;
  const builtIn = hasWords(`${words}.title`);
  const changes = t(isHost.value ? "lobby.changed.host" : "lobby.changed.guest", {
    options: view.setup.changed.map((option) => t(`lobby.option.${option}.label`)).join(" · "),
  });
  return (
    <button
      type="button"
      class="lobby-choice"
      aria-pressed={changed ? "mixed" : chosen}
      disabled={!isHost.value}
      data-preset={name}
      onClick={() => choose(name)}
    >
      {name === "house" ? <Icon name="shield" size={48} /> : <TilesPicture />}
      <SettingWords
        label={builtIn ? t(`${words}.title`) : title}
        hint={changed ? changes : builtIn ? t(`${words}.hint`) : t("lobby.ownPreset")}
      />
      <span class="lobby-tick">{chosen && <Icon name={changed ? "ui-minus" : "ui-check"} size={14} />}</span>
    </button>
  );
}

function Extensions({ view }: { view: TableView }) {
  const [map, ask] = askedRule<string>(view, "map");
  const on = extensionsOf(map);
  return (
    <>
      {(["large", "shores"] as const).map((extension) => (
        <div key={extension} class="lobby-choice" data-extension={extension}>
          {extension === "large" ? <LargePicture /> : <ShoresPicture />}
          <Switch
            label={t(`lobby.${extension}.title`)}
            hint={t(`lobby.${extension}.hint`)}
            checked={on[extension]}
            disabled={!isHost.value}
            onChange={(checked) => ask(mapWith({ ...on, [extension]: checked }))}
          />
        </div>
      ))}
    </>
  );
}

function Maps({ view }: { view: TableView }) {
  const others = serverInfo.value?.maps.filter(({ name }) => !isBuiltIn(name)) ?? [];
  const [map, ask] = askedRule<string>(view, "map");
  const current = isBuiltIn(map) ? "base" : map;
  function choose(select: HTMLSelectElement) {
    ask(select.value);
    // The next render moves it, so a map that is never asked for does not look chosen.
    select.value = current;
  }
  return (
    <div class="field-row">
      <select
        class="field"
        aria-label={t("lobby.map")}
        value={current}
        disabled={!isHost.value}
        onChange={(event) => choose(event.currentTarget)}
      >
        <option value="base">{t("lobby.standardMaps")}</option>
        {typeof view.club.map === "string" && (
          <option value={OWN_MAP}>{view.club.map || t("lobby.ownMap")}</option>
        )}
        {others.map(({ name, title, min_seats, max_seats }) => (
          <option key={name} value={name}>
            {hasWords(`lobby.maps.${name}`) ? t(`lobby.maps.${name}`) : title} (
            {[...new Set([min_seats, max_seats])].join("–")})
          </option>
        ))}
      </select>
      <a
        class="btn square"
        href={paths.workshop(code.value)}
        aria-label={t("lobby.workshop")}
        title={t("lobby.workshop")}
      >
        <Icon name="ui-edit" size={20} />
      </a>
    </div>
  );
}
