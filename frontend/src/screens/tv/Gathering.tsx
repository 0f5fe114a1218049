import { LoopbackWarning, QrCode } from "../../features/invite/Invite";
import { inviteLink, isLoopback } from "../../features/table/links";
import { openSeats } from "../../features/table/people";
import { spellCode } from "../../platform/browser/codes";
import { code, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Avatar, birdOf } from "../../ui";

/** The way in, while a newcomer can take a seat. */
export function Welcome({ view }: { view: TableView }) {
  const open = openSeats(view);
  if (open === 0 || view.settings.closed) return null;
  const link = inviteLink(code.value);
  if (isLoopback(link)) return <LoopbackWarning />;
  return (
    <div class="tv-welcome panel">
      <QrCode text={link} />
      <p>
        <b class="serif">{t("tv.scan")}</b>
        {t("tv.open", { count: open })}
        <small>{spellCode(code.value)}</small>
      </p>
    </div>
  );
}

export function Gathering({ view }: { view: TableView }) {
  return (
    <>
      <Welcome view={view} />
      <ol class="tv-seats">
        {view.seats.map((seat) => (
          <li key={seat.id} class="panel">
            <Avatar colour={seat.colour} bird={birdOf(seat)} size="1.9em" />
            <b class="serif">{seat.name}</b>
          </li>
        ))}
      </ol>
      <p class="tv-status serif">{t("tv.waiting")}</p>
    </>
  );
}
