import { muted } from "../../platform/browser/preferences";
import { allowSound, playSound } from "../../platform/sounds";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";

export function MuteButton() {
  async function toggle() {
    muted.value = !muted.value;
    await allowSound();
    playSound("piece");
  }
  const label = t(muted.value ? "effects.unmute" : "effects.mute");
  return <IconButton icon={muted.value ? "ui-mute" : "ui-sound"} label={label} onClick={toggle} />;
}
