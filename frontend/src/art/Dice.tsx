import { Picture, type PictureProps } from "./Icon";

/** The pips of each face, as cells of a 3 by 3 grid. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die. A value of 0 is a die that has not been rolled. */
function Die({ value, red, ...picture }: PictureProps & { value: number; red?: boolean }) {
  const [side, face, pip] = red ? ["#7f2c1b", "#bd4a2d", "#fff"] : ["#cdbb92", "#fff", "#2b2320"];
  const dots = FACES[value]
    ?.map((cell) => `M${12 + (cell % 3) * 10} ${10.5 + Math.floor(cell / 3) * 10}h0`)
    .join("");
  return (
    <Picture viewBox="0 0 44 44" {...picture}>
      <rect x="1.5" y="3" width="41" height="40" rx="10" fill={side} stroke="#2b232080" />
      <rect x="2" y="1.5" width="40" height="38" rx="9.5" fill={face} stroke="#2b23204d" />
      {value === 0 && (
        <path
          d="M16 15.5a6 5.5 0 1 1 9 4.8q-3 1.7-3 4.2M22 31h0"
          fill="none"
          stroke={pip}
          stroke-width="4"
          stroke-linecap="round"
        />
      )}
      <path d={dots} stroke={pip} stroke-width="7.4" stroke-linecap="round" />
    </Picture>
  );
}

interface DiceProps extends PictureProps {
  values: readonly number[];
  "data-anchor"?: string;
}

export function Dice({ values, size, label, ...rest }: DiceProps) {
  return (
    <span
      {...rest}
      class={`dice ${rest.class ?? ""}`}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <Die value={values[0] ?? 0} size={size} />
      <Die value={values[1] ?? 0} size={size} red />
    </span>
  );
}
