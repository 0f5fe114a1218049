import { viewport } from "../../platform/browser/viewport";
import { t } from "../../platform/words";
import { memoByValue } from "../../ui";
import { inOrder, type Scene, seatAt } from "../game/model";
import { PanelTalk } from "../talk/TalkLane";
import { PlayerChip } from "./PlayerChip";
import { PlayerPanel, SlimPanel } from "./PlayerPanel";
import { type Company, standingOf } from "./standing";
import "../game/parts.css";
import "./players.css";
import "./player-panels.css";
import "./player-chips.css";

const SHAPES = {
  panels: memoByValue(PlayerPanel),
  slim: memoByValue(SlimPanel),
  chips: memoByValue(PlayerChip),
};

interface PlayersProps extends Company {
  layout: keyof typeof SHAPES;
  /** Another function draws every seat again. */
  onOpen?: (seat: number) => void;
}

const isCrowded = ({ players }: Scene): boolean => players.length > 4;

/** Every seat, in order of play. */
export function Players({ layout, onOpen, ...company }: PlayersProps) {
  const Shape = SHAPES[layout];
  const { players } = company.scene;
  const abridged = isCrowded(company.scene) || viewport.value.height < 770;
  return (
    <ol
      class="players"
      data-shape={layout}
      data-crowded={isCrowded(company.scene)}
      aria-label={t("game.players")}
    >
      {inOrder(company.scene).map((seat) => {
        const player = players[seat];
        return (
          <li key={seat} data-anchor={`seat-${seat}`}>
            {player && (
              <Shape standing={standingOf(company, seat, player)} abridged={abridged} onOpen={onOpen} />
            )}
            {company.live && layout !== "chips" && (
              <PanelTalk colour={seatAt(company.scene.seats, seat).colour} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
