import { Icon } from "../../../art";
import { t } from "../../../platform/words";
import { Button } from "../../../ui";
import { IDLE, intend, intent } from "../../game/state";

export function SailButton() {
  const sailing = intent.value.kind === "sail";
  return (
    <Button
      kind="bare"
      class="square tool"
      data-action="move_ship"
      title={t("game.button.moveShip")}
      aria-label={t("game.button.moveShip")}
      aria-pressed={sailing}
      aria-keyshortcuts="M"
      onClick={() => intend(sailing ? IDLE : { kind: "sail", from: null })}
    >
      <Icon name="ship" size={26} />
      <Icon name="ui-next" size={13} />
    </Button>
  );
}
