import { t } from "../../platform/words";
import { IconButton } from "../../ui";
import { opens } from "./sheet";

export function MenuButton() {
  return <IconButton icon="ui-menu" label={t("table.menu")} data-testid="menu" onClick={opens("menu")} />;
}
