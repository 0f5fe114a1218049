import type { ComponentChildren } from "preact";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";
import { closeSheet } from "./state";

interface SheetFrameProps {
  name: string;
  title: string;
  subtitle?: ComponentChildren;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A panel that takes the dock's place. It is not modal: the board stays in sight and in use. */
export function SheetFrame({ name, title, subtitle, tools, children }: SheetFrameProps) {
  return (
    <section class="game-sheet panel" data-sheet={name} aria-label={title} tabIndex={-1}>
      <div class="game-sheet-head">
        <h2>{title}</h2>
        <p>{subtitle}</p>
        {tools}
        <IconButton
          icon="ui-close"
          label={t("common.close")}
          data-action="close"
          aria-keyshortcuts="Escape"
          onClick={closeSheet}
        />
      </div>
      {children}
    </section>
  );
}
