import type { ComponentType } from "preact";
import { lazy } from "../platform/browser/lazy";
import { t } from "../platform/words";
import { MessagePage } from "./Page";

export function UnreachablePage() {
  return <MessagePage title={t("common.unreachable")} text={t("common.unreachableText")} />;
}

/** A whole screen that is fetched when it is needed, and says so if it cannot be. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(load, UnreachablePage);
}
