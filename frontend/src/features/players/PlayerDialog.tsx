import { Icon, PieceIcon, type PieceKind } from "../../art";
import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { Dialog, Switch } from "../../ui";
import { hasSea } from "../game/model";
import { closeSheet } from "../game/state";
import { isSilenced, silence } from "../log/silence";
import { companyOf } from "./company";
import { PlayerPanel } from "./PlayerPanel";
import { standingOf } from "./standing";

/** What a chip has no room for. */
export function PlayerDialog({ view, seat }: { view: GameView; seat: number }) {
  const player = view.players[seat];
  if (!player) return null;
  const standing = standingOf(companyOf(view), seat, player);
  const { name, colour, badges, mine, online } = standing;
  const pieces: PieceKind[] = ["road", ...(hasSea(view) ? (["ship"] as const) : []), "settlement", "city"];
  return (
    <Dialog title={name} onClose={closeSheet}>
      <PlayerPanel standing={standing} />
      <ul class="player-facts">
        {badges.map(({ icon, label }) => (
          <li key={icon}>
            <Icon name={icon} /> {label}
          </li>
        ))}
        {player.island_points > 0 && (
          <li>
            <Icon name="anchor" /> {t("game.player.islands", { count: player.island_points })}
          </li>
        )}
        <li>
          {t("game.player.stock")}
          {pieces.map((kind) => (
            <b key={kind}>
              <PieceIcon kind={kind} colour={colour} size={28} label={t(`common.piece.${kind}`)} />
              {player.stock[kind]}
            </b>
          ))}
        </li>
      </ul>
      {!mine && online !== undefined && (
        <Switch
          label={t("chat.mute", { name })}
          checked={isSilenced(name)}
          onChange={(on) => silence(name, on)}
        />
      )}
    </Dialog>
  );
}
