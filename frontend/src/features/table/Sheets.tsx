import { useRef } from "preact/hooks";
import { t } from "../../platform/words";
import { Dialog } from "../../ui";
import { type AtTable, sheetNamed } from "./features";
import { canOpen, closeSheet, opens, sheet } from "./sheet";

/** The sheet from which this one was opened. */
function useOpener(name: string | null): string | undefined {
  const trail = useRef<string[]>([]);
  const place = name ? trail.current.indexOf(name) : 0;
  trail.current = name ? [...trail.current.slice(0, place < 0 ? undefined : place), name] : [];
  return trail.current.slice(0, -1).findLast(canOpen);
}

export function Sheets({ view }: AtTable) {
  const name = sheet.value;
  const open = sheetNamed(name);
  const opener = useOpener(open ? name : null);
  if (!open) return null;
  return (
    <Dialog
      key={name}
      title={open.title?.(view) || t(`sheets.title.${name}`)}
      wide={open.wide}
      onBack={opener ? opens(opener) : undefined}
      onClose={closeSheet}
    >
      {open.body(view)}
    </Dialog>
  );
}
