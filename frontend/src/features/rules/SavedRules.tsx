import { useEffect, useState } from "preact/hooks";
import { code, isHost, send, type TableView } from "../../platform/net";
import { download } from "../../platform/net/download";
import { upload, wordFileFault } from "../../platform/net/upload";
import { t } from "../../platform/words";
import { Button, IconButton, toast } from "../../ui";
import { FileButton } from "../../ui/FileButton";
import { LinkField } from "../invite/Invite";
import { closeSheet } from "../table/sheet";
import { OWN_MAP, setRules } from "./rules";
import { forget, keep, linkTo, type Saved, savedFrom, savedRules } from "./saved";
import "./own-rules.css";

const MOST_LETTERS = 60;

async function play(view: TableView, { title, rules }: Saved): Promise<void> {
  const dropped = view.setup.chosen.filter((name) => name !== "map" || view.rules.map !== OWN_MAP);
  const others = Object.fromEntries(dropped.map((name) => [name, null]));
  if (await setRules({ ...others, preset: "house", ...rules }, title)) closeSheet();
}

export function SavedRules({ view }: { view: TableView }) {
  const [link, setLink] = useState("");
  const [fault, setFault] = useState("");
  const mayChange = isHost.value && view.status === "lobby";
  const current = savedFrom(view, view.setup.title ?? t("sheets.saved.unnamed"));
  useEffect(() => void linkTo(current).then(setLink), [JSON.stringify(current)]);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const title =
      `${new FormData(event.currentTarget as HTMLFormElement).get("title")}`.trim() || current.title;
    keep({ ...current, title });
    if (!mayChange || (await send({ type: "set_rules", rules: {}, title }))) toast(t("sheets.saved.done"));
  }

  async function read(file: File) {
    const { data, fault: wrong } = await upload<Saved>("presets/choices", file);
    setFault(wrong ? `${t("replay.import.failed", { name: file.name })} ${wordFileFault(wrong)}` : "");
    if (data)
      keep({ ...data, title: data.title || file.name.replace(/\.toml$/i, "").slice(0, MOST_LETTERS) });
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
      {fault && (
        <p class="form-error" role="alert">
          {fault}
        </p>
      )}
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
