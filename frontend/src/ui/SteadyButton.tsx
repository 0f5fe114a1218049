import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button, classes } from ".";
import { useSettled } from "./useSettled";

interface SteadyButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  /** Whatever tells what a press would do, and where the button stands. */
  meaning: string;
  /** It appeared because of the player's own tap elsewhere, so they expect it. */
  expected?: boolean;
  /** Its shortcut has this one meaning, so that key need not wait. */
  ownKey?: boolean;
  onPress: () => void;
}

/** A button that takes no press meant for whatever stood in its place a moment ago. */
export function SteadyButton({ meaning, expected, ownKey, onPress, ...button }: SteadyButtonProps) {
  const pressedOn = useRef<string | null>(null);
  const steady = useSettled(meaning) || expected;
  return (
    <Button
      {...button}
      class={classes("steady", button.class)}
      aria-disabled={!steady}
      onPointerDown={() => {
        pressedOn.current = steady ? meaning : null;
      }}
      onClick={(click) => {
        const byShortcut = !click.isTrusted;
        const byPointer = click.detail > 0;
        if (byPointer ? pressedOn.current === meaning : steady || (byShortcut && ownKey)) onPress();
      }}
    />
  );
}
