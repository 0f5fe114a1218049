/** The layers that show a position, from the sea up. Each is drawn only when its own inputs change. */

import { useMemo } from "preact/hooks";
import type { Choice } from "./Choices";
import type { Chart } from "./chart";
import { Flash } from "./Flash";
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

/** One layer of pieces. Buildings lie over ships, and ships over roads. */
function useBuilt({ chart, scale, pieces }: PositionProps, name: string, ...kinds: Piece["kind"][]) {
  const built = useStable(useMemo(() => pieces.filter(({ kind }) => kinds.includes(kind)), [pieces]));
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
  const roads = useBuilt(props, "roads", "road");
  const ships = useBuilt(props, "ships", "ship");
  const buildings = useBuilt(props, "buildings", "settlement", "city");
  return (
    <>
      <Layer name="scenery" box={box}>
        {scenery}
      </Layer>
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
      {roads}
      {ships}
      {buildings}
      <Layer name="marks" box={box}>
        {marks?.overPieces}
        {scale && warnings.map((at) => <Warning key={at} at={at} scale={scale} />)}
      </Layer>
    </>
  );
}
