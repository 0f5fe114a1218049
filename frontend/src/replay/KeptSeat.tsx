import { paths } from "../app/router";
import { t } from "../i18n";
import { useTable, view } from "../net";
import { Notice } from "../table/notices/Notice";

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
