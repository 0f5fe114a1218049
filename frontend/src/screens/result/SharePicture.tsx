import { useEffect, useState } from "preact/hooks";
import { save } from "../../platform/net/download";
import { t } from "../../platform/words";
import { Button, Dialog, IconButton } from "../../ui";
import { paintResult, type ResultCard } from "./picture";

export function SharePicture({ game, card }: { game: number; card: ResultCard }) {
  const [picture, setPicture] = useState<{ file: File; address: string } | null>(null);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.address), [picture]);
  async function paint() {
    const blob = await paintResult(card);
    if (!blob) return;
    const file = new File([blob], `ostrov-${t("result.fileName")}-${game}.png`, { type: blob.type });
    setPicture({ file, address: URL.createObjectURL(file) });
  }
  // Closing the share sheet rejects, and is no fault.
  const share = (file: File) => navigator.share({ files: [file] }).catch(() => {});
  return (
    <>
      <IconButton
        kind="ghost"
        icon="ui-share"
        label={t("result.picture.title")}
        data-testid="picture"
        onClick={paint}
      />
      {picture && (
        <Dialog title={t("result.picture.title")} onClose={() => setPicture(null)}>
          <img
            class="result-picture"
            src={picture.address}
            alt={[`${card.headline}.`, ...card.highlights.map(({ text }) => text)].join(" ")}
          />
          <div class="dialog-actions">
            <Button icon="ui-download" onClick={() => save(picture.file, picture.file.name)}>
              {t("result.picture.save")}
            </Button>
            {navigator.canShare?.({ files: [picture.file] }) && (
              <Button kind="sea" icon="ui-share" onClick={() => share(picture.file)}>
                {t("result.picture.share")}
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
