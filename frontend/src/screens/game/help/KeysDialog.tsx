import { Fragment } from "preact";
import { closeSheet } from "../../../features/game/state";
import { t } from "../../../platform/words";
import { Dialog, Switch } from "../../../ui";
import { shortcutsOn } from "./shortcuts";
import "./help.css";

const KEYS = {
  roll: "R",
  end: "E",
  choose: "1–5",
  board: "B",
  confirm: "O",
  cancel: "Esc",
  cards: "D",
  sail: "M",
  undo: "U",
  trade: "T",
  want: "Shift 1–5",
  bank: "P",
  answer: "Y N K",
  modules: "F L V",
  hint: "H",
  chat: "C",
};

export function KeysDialog() {
  return (
    <Dialog title={t("help.keys")} onClose={closeSheet}>
      <dl class="keys">
        {Object.entries(KEYS).map(([what, keys]) => (
          <Fragment key={what}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`sheets.keys.${what}`)}</dd>
          </Fragment>
        ))}
      </dl>
      <Switch
        label={t("sheets.keys.use")}
        checked={shortcutsOn.value}
        onChange={(on) => {
          shortcutsOn.value = on;
        }}
      />
    </Dialog>
  );
}
