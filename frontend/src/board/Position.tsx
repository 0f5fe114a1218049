/** The layers that show a position, from the sea up. Each is drawn only when its own inputs change. */

import { useMemo } from "preact/hooks";
import type { Choice } from "./Choices";
import type { Chart } from "./chart";
import { Flash } from "./Flash";
import { shapeOf } from "./geometry";
import { Layer } from "./Layer";
import { marksOf, Warning } from "./Marks";
import { Scenery } from "./Scenery";
import { Outlaw, Pieces, Tokens } from "./Standing";
import type { Scale } from "./scale";
import type { Piece, Place } from "./types";
import { useStable } from "./useStable";

interface PositionProps {
  chart: Chart;
  scale: Scale | null;
  pieces: readonly Piece[];
  robber?: Place | null;
  pirate?: Place | null;
  choices: readonly Choice[];
  warnings: readonly Place[];
}

/** A module's piece lies under the number of its hex, or else over the buildings. */
function layerOf(piece: Piece): "ground" | "routes" | "buildings" {
  if ("drawing" in piece) return shapeOf(piece.at) === "hex" ? "ground" : "buildings";
  return shapeOf(piece.at) === "edge" ? "routes" : "buildings";
}

function usePieceLayer({ chart, scale, pieces }: PositionProps, name: ReturnType<typeof layerOf>) {
  const built = useStable(useMemo(() => pieces.filter((piece) => layerOf(piece) === name), [pieces]));
  return useMemo(
    () => (
      <Layer name={name} box={chart.box}>
        {scale && <Pieces pieces={built} scale={scale} />}
      </Layer>
    ),
    [chart, built, scale],
  );
}

export function Position(props: PositionProps) {
  const { chart, scale, robber, pirate, choices, warnings } = props;
  const { box } = chart;
  const scenery = useMemo(() => scale && <Scenery chart={chart} scale={scale} />, [chart, scale]);
  const tokens = useMemo(
    () => scale && <Tokens chart={chart} scale={scale} robber={robber} />,
    [chart, scale, robber],
  );
  const outlaws = useMemo(
    () =>
      scale && [
        robber && <Outlaw key="robber" name="robber" at={robber} chart={chart} scale={scale} />,
        pirate && <Outlaw key="pirate" name="pirate" at={pirate} chart={chart} scale={scale} />,
      ],
    [chart, scale, robber, pirate],
  );
  const marks = useMemo(() => scale && marksOf(chart, choices, scale), [chart, choices, scale]);
  const ground = usePieceLayer(props, "ground");
  const routes = usePieceLayer(props, "routes");
  const buildings = usePieceLayer(props, "buildings");
  return (
    <>
      <Layer name="scenery" box={box}>
        {scenery}
      </Layer>
      {props.pieces.some((piece) => layerOf(piece) === "ground") && ground}
      <Flash chart={chart} />
      <Layer name="tokens" box={box}>
        {tokens}
        {marks?.underPieces}
        {outlaws}
      </Layer>
      {choices.some(({ target }) => target) && (
        <Layer name="halos" box={box}>
          {marks?.halos}
        </Layer>
      )}
      {routes}
      {buildings}
      <Layer name="marks" box={box}>
        {marks?.overPieces}
        {scale && warnings.map((at) => <Warning key={at} at={at} scale={scale} />)}
      </Layer>
    </>
  );
}
