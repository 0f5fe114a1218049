import { useMemo } from "preact/hooks";
import { type Colour, PLAYER_COLOURS } from "../../art";
import "./confetti.css";

const SCRAPS = 44;

/** Paper in the winners' colours. It falls once. */
export function Confetti({ colours }: { colours: readonly Colour[] }) {
  const scraps = useMemo(() => {
    const fills = [
      ...colours.flatMap((colour) => Array<string>(3).fill(PLAYER_COLOURS[colour].fill)),
      "var(--paper)",
    ];
    return Array.from({ length: SCRAPS }, (_, i) => (
      <span
        key={i}
        style={{
          left: `${((i + Math.random()) * 100) / SCRAPS}%`,
          color: fills[i % fills.length],
          "--late": Math.random(),
          "--sway": Math.random() * 2 - 1,
        }}
      />
    ));
  }, []);
  return (
    <div class="confetti" aria-hidden="true">
      {scraps}
    </div>
  );
}
