import { useEffect, useState } from "preact/hooks";
import { code, isHost, showOutcome, type TableView, useAnswer, wordRefusal } from "../../platform/net";
import { download } from "../../platform/net/download";
import { upload, wordFileFault } from "../../platform/net/upload";
import { t } from "../../platform/words";
import { Button, IconButton, toast } from "../../ui";
import { FileButton } from "../../ui/FileButton";
import { FormError } from "../../ui/FormError";
import { LinkField } from "../invite/Invite";
import { agreesToLoseMap } from "../laying/losing";
import { agreesAtTable } from "../table/partings";
import { closeSheet } from "../table/sheet";
import { fetchOwnMap, putOwnMap } from "./ownMap";
import { OWN_MAP, setRules } from "./rules";
import {
  apartFromMine,
  forget,
  keep,
  lastUsed,
  linkTo,
  MOST_LETTERS,
  type Saved,
  savedFrom,
  savedRules,
} from "./saved";
import "./own-rules.css";

/** The table's own map is lost when another takes its place, so that is asked first. */
async function takesMap(view: TableView, map: string): Promise<boolean> {
  const table = code.peek();
  const isOther = view.club.map !== null && (await fetchOwnMap(table)).data !== map;
  if (isOther ? !(await agreesAtTable("replaceMap", view)) : !(await agreesToLoseMap())) return false;
  const refusal = await putOwnMap(table, map);
  showOutcome(refusal);
  return !refusal;
}

async function play(view: TableView, { title, rules, map }: Saved): Promise<void> {
  if (map && !(await takesMap(view, map))) return;
  const others = Object.fromEntries(view.setup.chosen.map((name) => [name, null]));
  if (!(await setRules({ ...others, preset: "house", ...rules, ...(map && { map: OWN_MAP }) }, title)))
    return;
  lastUsed.value = title;
  closeSheet();
}

export function SavedRules({ view }: { view: TableView }) {
  const isDrawn = view.rules.map === OWN_MAP;
  const map = useAnswer<string>(
    async () => (isDrawn ? fetchOwnMap(code.peek()) : { data: "" }),
    [isDrawn, view.club.map],
  );
  if (map?.data === undefined)
    return <p class="soft">{map ? wordRefusal(map.refusal) : t("common.loading")}</p>;
  return <Keeping view={view} map={map.data || undefined} />;
}

function Keeping({ view, map }: { view: TableView; map?: string }) {
  const [link, setLink] = useState("");
  const [fault, setFault] = useState("");
  const mayChange = isHost.value;
  const current = savedFrom(view, view.setup.title ?? t("sheets.saved.unnamed"), map);
  useEffect(() => void linkTo(current).then(setLink), [JSON.stringify(current)]);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const title =
      `${new FormData(event.currentTarget as HTMLFormElement).get("title")}`.trim() || current.title;
    keep({ ...current, title });
    lastUsed.value = title;
    if (!mayChange || (await setRules({}, title))) toast(t("sheets.saved.done"));
  }

  async function read(file: File) {
    const { data, fault: wrong } = await upload<Saved>("presets/choices", file);
    setFault(wrong ? `${t("replay.import.failed", { name: file.name })} ${wordFileFault(wrong)}` : "");
    if (data)
      keep(
        apartFromMine({
          ...data,
          title: data.title || file.name.replace(/\.toml$/i, "").slice(0, MOST_LETTERS),
        }),
      );
  }

  return (
    <>
      <p class="soft">{t("sheets.saved.about")}</p>
      <form class="field-row" onSubmit={save}>
        <input
          class="field"
          name="title"
          aria-label={t("sheets.saved.name")}
          placeholder={t("sheets.saved.name")}
          defaultValue={view.setup.title ?? ""}
          maxLength={MOST_LETTERS}
          autocomplete="off"
        />
        <Button type="submit" kind="sea">
          {t("sheets.saved.save")}
        </Button>
      </form>
      <h3 class="caption">{t("sheets.saved.share")}</h3>
      {link && <LinkField link={link} label={t("sheets.saved.link")} />}
      <div class="wrapped-buttons">
        <Button icon="ui-download" small onClick={() => download(code.value, "preset", "ostrov-rules.toml")}>
          {t("sheets.file.download")}
        </Button>
        <FileButton name="preset-file" onFile={read}>
          {t("sheets.file.open")}
        </FileButton>
      </div>
      {fault && <FormError>{fault}</FormError>}
      {savedRules().length > 0 && <h3 class="caption">{t("sheets.saved.kept")}</h3>}
      {savedRules().map((saved) => (
        <div key={saved.title} class="saved-rules" data-testid="saved-rules">
          <bdi>{saved.title}</bdi>
          {mayChange && (
            <Button small onClick={() => play(view, saved)}>
              {t("sheets.saved.use")}
            </Button>
          )}
          <IconButton
            icon="ui-trash"
            label={t("sheets.saved.forget", { title: saved.title })}
            onClick={() => forget(saved.title)}
          />
        </div>
      ))}
    </>
  );
}
