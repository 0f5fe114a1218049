import { paths } from "../../platform/browser/router";
import { useTable, view } from "../../platform/net";
import { t } from "../../platform/words";
import { Notice } from "../table/Notice";

/** Whoever looks back at a game has not left the table, and must hear when the next one is on. */
export function KeptSeat({ code }: { code: string }) {
  useTable(code);
  return (
    view.value?.status === "playing" && (
      <Notice name="game-on" text={t("replay.gameOn")} dismissable>
        <a class="btn sea small" href={paths.table(code)}>
          {t("replay.toTable")}
        </a>
      </Notice>
    )
  );
}
