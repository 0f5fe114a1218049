import { t } from "../../i18n";
import type { TableView } from "../../net";
import { Dialog } from "../../ui";
import { closeSheet } from "../sheet";
import { Join } from "./Seating";
import "./menu.css";

/** Apart from the other sheets, so that a newcomer does not wait for their code. */
export function JoinSheet({ view }: { view: TableView }) {
  return (
    <Dialog title={t("sheets.title.join")} onClose={closeSheet}>
      <Join view={view} />
    </Dialog>
  );
}
