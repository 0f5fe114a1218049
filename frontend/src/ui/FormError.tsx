import type { ComponentChildren } from "preact";

/** On a short phone it would lie below the screen, and the button would seem dead. */
const reveal = (fault: HTMLElement | null) => fault?.scrollIntoView({ block: "nearest" });

export function FormError({ children }: { children: ComponentChildren }) {
  return (
    <p ref={reveal} class="form-error" role="alert">
      {children}
    </p>
  );
}
