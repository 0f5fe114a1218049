import type { ComponentChildren } from "preact";
import { type DevCard, DevIcon, Emblem, PieceIcon, type Resource } from "../../../art";
import type { Picking } from "../../../features/game/ClientModule";
import { countOf, tally, without } from "../../../features/game/cards";
import { seatAt } from "../../../features/game/model";
import { Name } from "../../../features/game/Name";
import { ResourceTiles } from "../../../features/game/ResourceTiles";
import { act, intent, type Placement, picks, placed } from "../../../features/game/state";
import { type GameView, wordRefusal } from "../../../platform/net";
import { t } from "../../../platform/words";
import { Button } from "../../../ui";
import { BuildList } from "../hand/BuildList";
import { DevCards } from "../hand/DevCards";
import { addPick, pickingOf, stockOf } from "./picking";

function Picker({ view, picking }: { view: GameView; picking: Picking }) {
  const stock = stockOf(view, picking);
  const chosen = tally(picks.value);
  const kept = (resource: Resource) => t("game.kept", { count: countOf(without(stock, chosen), resource) });
  return (
    <ResourceTiles
      name="pick"
      label={t("game.pick")}
      chosen={chosen}
      stock={stock}
      caption={picking.from === "hand" ? kept : undefined}
      onTap={(resource) => addPick(view, picking, resource)}
    />
  );
}

function ChoiceFace({ view, move }: { view: GameView; move: Placement }) {
  if (!("victim" in move)) {
    const kind = move.do === "build_ship" ? "ship" : "road";
    return (
      <>
        <PieceIcon kind={kind} colour={seatAt(view.seats, view.seat).colour} size={34} />
        {t(`game.build.${kind}`)}
      </>
    );
  }
  const { name, colour } = seatAt(view.seats, move.victim ?? null);
  const player = view.players[move.victim ?? -1];
  return (
    <>
      <Emblem colour={colour} size={24} />
      <span class="choice-words">
        <Name name={name} />
        <small>
          {t("common.cards", { count: player?.hand_size })}
          <span class="choice-points"> · {t("common.points", { count: player?.points })}</span>
        </small>
      </span>
    </>
  );
}

/** A road or a ship; or whom to rob. */
function Choices({ view, moves }: { view: GameView; moves: readonly Placement[] }) {
  return (
    <div class="choices" data-choices={moves.length}>
      {moves.map((move, index) => (
        <Button
          key={index}
          data-choice={move.do}
          data-victim={"victim" in move ? move.victim : undefined}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => act(move)}
        >
          <ChoiceFace view={view} move={move} />
        </Button>
      ))}
    </div>
  );
}

function AboutCard({ view, card }: { view: GameView; card: DevCard }) {
  const whyNot = card !== "victory_point" && view.cards.find((held) => held.card === card)?.why_not;
  return (
    <p class="tray-words">
      <DevIcon card={card} size={40} />
      <span>
        {t(`game.cards.does.${card}`)} {whyNot && <b>{wordRefusal(whyNot)}</b>}
      </span>
    </p>
  );
}

function questionOf(view: GameView) {
  const current = intent.value;
  const picking = pickingOf(view, current);
  if (placed.value.length > 1) return <Choices view={view} moves={placed.value} />;
  if (picking) return <Picker view={view} picking={picking} />;
  if (current.kind === "cards") return <DevCards view={view} />;
  if (current.kind === "card") return <AboutCard view={view} card={current.card} />;
  if (current.kind !== "over_limit") return null;
  const limit = t("common.cards", { count: view.rules.hand_limit });
  return <p class="tray-words">{t("game.overLimit", { limit })}</p>;
}

/** The build list, or in its place whatever the prompt asks to be chosen. */
export function Tray({ view, children }: { view: GameView; children?: ComponentChildren }) {
  const asked = questionOf(view);
  return (
    <div class="tray" data-asking={asked !== null}>
      {asked ?? <BuildList view={view} />}
      {children}
    </div>
  );
}
