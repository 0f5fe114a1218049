import { type ComponentChildren, createContext } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether the panel that holds a component is out of sight. */
export const Stowed = createContext(false);

export const isStowed = (element: Element): boolean => element.closest("[data-stowed]") !== null;

interface StowableProps {
  name: string;
  shown: boolean;
  children: ComponentChildren;
}

/**
 * A panel that is hidden while another has its place. It stays painted, on a layer of its own, so showing it again costs
 * next to nothing. To make it inert styles all that it holds anew, so that waits until the change is on the screen.
 */
export function Stowable({ name, shown, children }: StowableProps) {
  const [inert, setInert] = useState(!shown);
  useEffect(() => setInert(!shown), [shown]);
  return (
    <div class={`stowable ${name}`} data-stowed={!shown || undefined} inert={inert} aria-hidden={inert}>
      <Stowed.Provider value={inert}>{children}</Stowed.Provider>
    </div>
  );
}
