import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art";
import { Board, type BoardMap, type Place, type Target } from "../../board";
import { code, isHost, type LobbyView, send } from "../../platform/net";
import { download } from "../../platform/net/download";
import { t } from "../../platform/words";
import { Button, IconButton, Segments } from "../../ui";
import { reshuffle } from "./losing";
import { hotNeighbours, pipsByResource, placesOf, type Swappable, swappedBetween } from "./survey";
import "./laying.css";

const SWAPPABLE: Swappable[] = ["hex", "token", "harbour"];
const POINT_MS = 1600;

/** The two places that were just swapped, for a moment, so that everyone can follow the host. */
function useLatestSwap(map: BoardMap): Place[] {
  const before = useRef(map);
  const [swapped, setSwapped] = useState<Place[]>([]);
  useEffect(() => {
    setSwapped(swappedBetween(before.current, map));
    before.current = map;
    const timer = setTimeout(() => setSwapped([]), POINT_MS);
    return () => clearTimeout(timer);
  }, [map]);
  return swapped;
}

function Survey({ map, clashing }: { map: BoardMap; clashing: boolean }) {
  return (
    <div class="laying-survey">
      <ul aria-label={t("laying.pipsByResource")} title={t("laying.pipsByResource")}>
        {[...pipsByResource(map)].map(([resource, count]) => (
          <li key={resource} data-pips={resource}>
            <Icon
              name={`res-${resource}`}
              size={20}
              label={t(resource === "gold" ? "common.terrain.gold" : `common.resource.${resource}`)}
            />
            <b>{count}</b>
          </li>
        ))}
        <li>{t("laying.pips")}</li>
      </ul>
      <p role="status" data-clashing={clashing}>
        <Icon name={clashing ? "ui-warning" : "ui-check"} size={16} />
        {t(clashing ? "laying.clash" : "laying.apart")}
      </p>
    </div>
  );
}

/** The lobby's map. The host can reshuffle it, or lay it by swapping two things at a time. It fills its parent. */
export function MapLaying({ view }: { view: LobbyView }) {
  const { board } = view;
  const [tool, setTool] = useState<Swappable | null>(null);
  const [first, setFirst] = useState<Place | null>(null);
  const what = isHost.value ? tool : null;
  const swapped = useLatestSwap(board);
  const clashes = hotNeighbours(board);
  const places = what ? placesOf(board, what) : [];
  const held = first && places.includes(first) ? first : null;

  function choose(next: Swappable | null) {
    setTool(next);
    setFirst(null);
  }

  function pick({ at }: Target) {
    setFirst(held ? null : at);
    if (what && held && held !== at) send({ type: "swap", what, first: held, second: at });
  }

  return (
    <div class="laying" data-testid="laying" data-tool={what}>
      <Board
        map={board}
        robber={board.robber}
        pirate={board.pirate}
        targets={places.map((at) => ({ at, kind: "swap" }))}
        highlight={held ? [held] : swapped}
        warnings={clashes}
        onPick={pick}
        onMiss={() => setFirst(null)}
        still={!what}
      />
      <div class="laying-tools">
        {what && (
          <>
            <p role="status">{t(held ? "laying.second" : `laying.first.${what}`)}</p>
            <Segments
              label={t("laying.swap")}
              options={SWAPPABLE}
              value={what}
              word={(each) => t(`laying.what.${each}`)}
              onChange={choose}
              onSea
            />
          </>
        )}
        {isHost.value && !what && (
          <Button kind="ghost" icon="ui-again" small data-action="reshuffle" onClick={reshuffle}>
            {t("laying.reshuffle")}
          </Button>
        )}
        {isHost.value && (
          <Button
            key="lay"
            kind="ghost"
            icon={what ? "ui-check" : "ui-edit"}
            small
            data-action="lay"
            onClick={() => choose(what ? null : "hex")}
          >
            {t(what ? "laying.done" : "laying.lay")}
          </Button>
        )}
        {!what && (isHost.value || view.setup.laid) && (
          <IconButton
            kind="ghost"
            icon="ui-download"
            label={t("laying.download")}
            onClick={() => download(code.value, "map", "ostrov-map.toml")}
          />
        )}
      </div>
      <Survey map={board} clashing={clashes.length > 0} />
    </div>
  );
}
