import { t } from "../../platform/words";
import { Dialog } from "../../ui";
import { type AtTable, sheetNamed } from "./features";
import { closeSheet, sheet } from "./sheet";

export function Sheets({ view }: AtTable) {
  const name = sheet.value;
  const open = sheetNamed(name);
  if (!open) return null;
  return (
    <Dialog
      key={name}
      title={open.title?.(view) || t(`sheets.title.${name}`)}
      wide={open.wide}
      onClose={closeSheet}
    >
      {open.body(view)}
    </Dialog>
  );
}
