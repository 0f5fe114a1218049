import type { ComponentType } from "preact";
import { t } from "../i18n";
import { MessagePage } from "../ui/Page";
import { lazy } from "./lazy";

export function UnreachablePage() {
  return <MessagePage title={t("common.unreachable")} text={t("common.unreachableText")} />;
}

/** A whole screen that is fetched when it is needed, and says so if it cannot be. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(load, UnreachablePage);
}
