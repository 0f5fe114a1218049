import { type ComponentChildren, createContext } from "preact";

/** Whether the panel that holds a component is out of sight. */
export const Stowed = createContext(false);

export const isStowed = (element: Element): boolean => element.closest("[data-stowed]") !== null;

interface StowableProps {
  name: string;
  shown: boolean;
  children: ComponentChildren;
}

/** A panel that is hidden while another has its place. Showing it again is much quicker than building it anew. */
export function Stowable({ name, shown, children }: StowableProps) {
  return (
    <div class={`stowable ${name}`} data-stowed={!shown || undefined}>
      <Stowed.Provider value={!shown}>{children}</Stowed.Provider>
    </div>
  );
}
