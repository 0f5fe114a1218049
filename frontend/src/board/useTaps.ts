import { useRef } from "preact/hooks";

/** How far a pointer may slide and still have tapped, in pixels. */
const SLOP = 10;
/** A click this soon after a pointer was lifted is that pointer's own. */
const ECHO_MS = 700;

/**
 * Tells taps from drags and pinches. Clicks will not do: Safari sends none once the zoom has
 * handled the slightest slide of a finger.
 */
export function useTaps(onTap: (event: PointerEvent) => void) {
  const pressed = useRef<PointerEvent | null>(null);
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);
  const slid = (event: PointerEvent) => {
    const start = pressed.current;
    return !start || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP;
  };
  return {
    /** Whether a click came from the keyboard or a screen reader, with no tap behind it. */
    isBareClick: (event: MouseEvent) => event.detail === 0 || event.timeStamp - liftedAt.current > ECHO_MS,
    handlers: {
      onPointerDown(event: PointerEvent) {
        pressed.current = event.isPrimary && event.button === 0 ? event : null;
      },
      onPointerMoveCapture(event: PointerEvent) {
        if (slid(event)) pressed.current = null;
      },
      onPointerUp(event: PointerEvent) {
        liftedAt.current = event.timeStamp;
        if (!slid(event)) onTap(event);
        pressed.current = null;
      },
      // The click that follows a touch would land on whatever the tap has just opened.
      onTouchEndCapture(event: TouchEvent) {
        if (event.cancelable) event.preventDefault();
      },
    },
  };
}
