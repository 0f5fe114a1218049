import { regionName } from "./drawing";

const COLOURS = ["#7a2e6b", "#17566b", "#8a3b12", "#2f5d1e", "#3d3a8c", "#8c1f2f", "#4a4034"];

/** The letter of the hexes that are shuffled together, for use inside an SVG. */
export function RegionBadge({ region, x, y }: { region: number; x: number; y: number }) {
  return (
    <g class="workshop-region" transform={`translate(${x} ${y})`}>
      <rect x="-27" y="-27" width="54" height="54" rx="14" fill={COLOURS[region % COLOURS.length]} />
      <text y="14">{regionName(region)}</text>
    </g>
  );
}
