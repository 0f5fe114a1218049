import { type ComponentChildren, createContext } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Whether the panel that holds a component is out of sight. */
export const Stowed = createContext(false);

export const isStowed = (element: Element): boolean => element.closest("[data-stowed]") !== null;

interface StowableProps {
  name: string;
  shown: boolean;
  /** While it is out of sight, it stays as it was last drawn and costs a move nothing. */
  dormant?: boolean;
  children: ComponentChildren;
}

/** A panel that stays in the page while another has its place. Building it anew would take most of a tap's time. */
export function Stowable({ name, shown, dormant, children }: StowableProps) {
  const drawn = useRef(children);
  if (shown || !dormant) drawn.current = children;
  // This restyles all that is inside, so it follows a frame behind what the eye sees.
  const [inert, setInert] = useState(!shown);
  useEffect(() => setInert(!shown), [shown]);
  return (
    <div class={`stowable ${name}`} data-stowed={!shown || undefined} inert={inert} aria-hidden={inert}>
      <Stowed.Provider value={!shown}>{drawn.current}</Stowed.Provider>
    </div>
  );
}
