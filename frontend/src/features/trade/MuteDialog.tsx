import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { Dialog, Segments, Setting } from "../../ui";
import { inOrder, seatAt } from "../game/model";
import { choosingMutes, MUTES, type Mute, muteOf, setMute } from "./mutes";

function MuteRow({ view, label, seats }: { view: GameView; label: string; seats: readonly number[] }) {
  const [mute, another] = new Set(seats.map((seat) => muteOf(view, seat)));
  return (
    <Setting label={label}>
      <Segments<Mute | undefined>
        label={label}
        options={MUTES}
        value={another ? undefined : mute}
        word={(each) => t(`trade.mute.${each}`)}
        onChange={(each) => each && setMute(view, seats, each)}
      />
    </Setting>
  );
}

function close(): void {
  choosingMutes.value = false;
}

export function MuteDialog({ view }: { view: GameView }) {
  const rivals = inOrder(view).filter((seat) => seat !== view.seat);
  return (
    <Dialog title={t("trade.mute.title")} onClose={close}>
      <p class="soft">{t("trade.mute.about")}</p>
      {rivals.map((seat) => (
        <MuteRow key={seat} view={view} label={seatAt(view.seats, seat).name} seats={[seat]} />
      ))}
      {rivals.length > 1 && <MuteRow view={view} label={t("trade.mute.everyone")} seats={rivals} />}
    </Dialog>
  );
}
