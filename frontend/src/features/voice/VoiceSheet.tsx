import { isHost, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { nameOf } from "../table/people";
import { JoinCall } from "./JoinCall";

const setLink = (url: string) => send({ type: "set_voice_link", url });

function save(event: SubmitEvent) {
  event.preventDefault();
  void setLink(`${new FormData(event.currentTarget as HTMLFormElement).get("url")}`);
}

export function VoiceSheet({ view }: { view: TableView }) {
  const link = view.voice_link;
  const name = link && nameOf(view, link.by);
  return (
    <div class="form">
      <JoinCall />
      <p class="soft">
        {name && t("voice.by", { name })} {t("voice.about")}
      </p>
      {isHost.value && (
        <form class="field-row" onSubmit={save}>
          <input
            key={link?.url}
            class="field"
            name="url"
            inputmode="url"
            aria-label={t("voice.link")}
            placeholder="https://…"
            defaultValue={link?.url}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            required
          />
          <Button type="submit" kind="sea">
            {t("voice.save")}
          </Button>
        </form>
      )}
      {isHost.value && link && (
        <Button small icon="ui-trash" data-action="remove-voice-link" onClick={() => setLink("")}>
          {t("voice.remove")}
        </Button>
      )}
    </div>
  );
}
