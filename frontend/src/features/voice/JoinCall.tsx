import { computed } from "@preact/signals";
import { Icon } from "../../art";
import { view } from "../../platform/net";
import { t } from "../../platform/words";
import "./voice.css";

const link = computed(() => view.value?.voice_link);

/** It always says where it leads, and tells that site nothing of the table's own link. */
export function JoinCall() {
  if (!link.value) return null;
  return (
    <a class="join-call" href={link.value.url} target="_blank" rel="noopener noreferrer">
      <Icon name="ui-sound" size={18} />
      <b>{t("voice.join")}</b>
      <span data-abridged>
        <bdi>{link.value.host}</bdi>
      </span>
    </a>
  );
}
