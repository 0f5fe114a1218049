import { send } from "../../platform/net";
import { t } from "../../platform/words";
import { Avatar, Button } from "../../ui";
import type { AtTable } from "../table/features";

/** Those whom the host can bring back, the latest first. */
export function Departed({ view }: AtTable) {
  const { departed, aliases } = view.club;
  if (departed.length === 0) return null;
  return (
    <section class="club-list" data-testid="departed">
      <h3 class="caption">{t("club.departed.title")}</h3>
      {[...departed].reverse().map(({ who: { id, name, colour }, how }) => (
        <div key={id} class="seat-line">
          <Avatar colour={colour} size={42} />
          <span class="seat-line-words">
            <bdi class="serif">{name}</bdi>
            <small class="soft">
              {t(`club.departed.${aliases.some(({ player }) => player === id) ? "merged" : how}`)}
            </small>
          </span>
          <Button small class="club-playing" onClick={() => send({ type: "bring_back", player: id })}>
            {t("club.departed.bringBack")}
          </Button>
        </div>
      ))}
    </section>
  );
}
