import { useRef, useState } from "preact/hooks";
import { navigate, paths } from "../../platform/browser/router";
import { api, type Schemas, wordRefusal } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
import { Button } from "../../ui";
import { type Film, importedFilm } from "./film";
import "./import.css";

type Fault = Pick<Schemas["ErrorBody"], "code"> & Partial<Schemas["ErrorBody"]>;

/** The file's bytes go to the server as they are: it knows the encodings, and the rules. */
async function open(file: File): Promise<Fault | null> {
  try {
    const { data: server } = await api.GET("/api/server");
    if (server && file.size > server.max_record_bytes) return { code: "too_large" };
    const { data, error, response } = await api.POST("/api/records/replay", {
      body: file as never,
      bodySerializer: () => file,
      headers: { "Content-Type": "application/octet-stream" },
    });
    if (response.status === 413) return { code: "too_large" };
    if (!data) return (error as Fault | undefined)?.code ? (error as Fault) : { code: "unreachable" };
    importedFilm.value = data as Film;
    return null;
  } catch {
    return { code: "unreachable" };
  }
}

/** A refusal's usual words speak to the player who moved, so those that say "you" have others here. */
function wordCause({ code, cause }: Fault): string {
  const [line, column] = cause?.at.split(":") ?? [];
  const key = [`replay.cause.${cause?.name}`, `replay.fault.${code}`].find(hasWords);
  return key ? t(key, { at: cause?.at, line, column }) : wordRefusal(code);
}

function wordFault(fault: Fault): string {
  const [{ move }, cause] = [fault, wordCause(fault)];
  return typeof move === "number" ? t("replay.import.atMove", { move: move + 1, cause }) : cause;
}

const reveal = (message: HTMLElement | null) => message?.scrollIntoView({ block: "nearest" });

/** Opens a game record from this device as a replay. */
export function ImportRecord({ kind = "plain" }: { kind?: "plain" | "ghost" }) {
  const input = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState(false);
  const [failed, setFailed] = useState<{ name: string; fault: Fault } | null>(null);

  async function read(chooser: HTMLInputElement) {
    const file = chooser.files?.[0];
    if (!file) return;
    setReading(true);
    setFailed(null);
    const fault = await open(file);
    // So that the same file can be chosen again once it is mended.
    chooser.value = "";
    setReading(false);
    if (fault) setFailed({ name: file.name, fault });
    else navigate(paths.import, { replace: location.pathname === paths.import });
  }

  return (
    <div class="import-record">
      <Button kind={kind} icon="ui-upload" disabled={reading} onClick={() => input.current?.click()}>
        {t(reading ? "replay.import.reading" : "replay.import.open")}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        data-testid="record-file"
        onChange={(event) => read(event.currentTarget)}
      />
      {failed && (
        <p ref={reveal} role="alert" data-fault={failed.fault.code}>
          <b>{t("replay.import.failed", { name: failed.name })}</b> {wordFault(failed.fault)}
        </p>
      )}
    </div>
  );
}
