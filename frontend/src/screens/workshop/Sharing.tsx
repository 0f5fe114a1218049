import { useState } from "preact/hooks";
import { Form, NameField, PasswordField } from "../../features/forms/Form";
import { LinkField } from "../../features/invite/Invite";
import { publicLink } from "../../features/table/links";
import { pack } from "../../platform/browser/packed";
import { playerName } from "../../platform/browser/preferences";
import { isFullHost, showOutcome, view } from "../../platform/net";
import { save } from "../../platform/net/download";
import { t } from "../../platform/words";
import { Button, Dialog } from "../../ui";
import { FileButton } from "../../ui/FileButton";
import { FormError } from "../../ui/FormError";
import { shelf, switchTo } from "./draft";
import { fileFault, openFile, openTablesMap, playAt, playAtNewTable } from "./files";

interface SharingProps {
  code?: string;
  file?: string | null;
  playable: boolean;
}

export function Sharing({ code, file, playable }: SharingProps) {
  const [link, setLink] = useState<string | null>(null);
  const [asksName, setAsksName] = useState(false);
  const ownTable = code && isFullHost.value ? code : undefined;
  async function play() {
    if (!ownTable) return setAsksName(true);
    showOutcome(await playAt(ownTable, file ?? ""));
  }
  return (
    <>
      <Button kind="primary" data-action="play" disabled={!file || !playable} onClick={play}>
        {t(ownTable ? "workshop.playHere" : "workshop.playAnew")}
      </Button>
      <div class="workshop-buttons">
        <Button
          icon="ui-link"
          small
          data-action="link"
          disabled={!file}
          onClick={async () => setLink(publicLink(`workshop#map=${await pack(file ?? "")}`))}
        >
          {t("workshop.share")}
        </Button>
        <Button
          icon="ui-download"
          small
          data-action="download"
          disabled={!file}
          onClick={() => save(new Blob([file ?? ""]), "ostrov-map.toml")}
        >
          {t("sheets.file.download")}
        </Button>
        <FileButton name="map-file" onFile={(chosen) => openFile(chosen, chosen.name)}>
          {t("sheets.file.open")}
        </FileButton>
        {code && view.value && (
          <Button
            icon="ui-home"
            small
            data-action="tables-map"
            onClick={() => openTablesMap(code, typeof view.value?.club.map === "string")}
          >
            {t("workshop.openTablesMap")}
          </Button>
        )}
      </div>
      {shelf.value.length > 0 && (
        <>
          <h2 class="caption">{t("workshop.shelf")}</h2>
          <div class="workshop-buttons" data-testid="shelf">
            {shelf.value.map((each, place) => (
              <Button key={place} small onClick={() => switchTo(each)}>
                {each.title || t("workshop.untitled", { count: each.hexes.length })}
              </Button>
            ))}
          </div>
        </>
      )}
      {fileFault.value && <FormError>{fileFault.value}</FormError>}
      {link && (
        <Dialog title={t("workshop.share")} onClose={() => setLink(null)}>
          <p>{t("workshop.aboutLink")}</p>
          <LinkField link={link} label={t("workshop.link")} />
        </Dialog>
      )}
      {asksName && (
        <Dialog title={t("home.newTable")} onClose={() => setAsksName(false)}>
          <Form submit={({ name = "", password }) => playAtNewTable(file ?? "", name, password)}>
            <NameField initial={playerName.peek()} focused />
            <PasswordField />
            <Button type="submit" kind="primary">
              {t("workshop.playAnew")}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
