/** The one way that things move: transform and opacity only, and a short fade under reduced motion. */

export const MILLISECONDS = {
  fade: 120,
  drop: 280,
  flight: 450,
  stagger: 60,
  dice: 600,
  flash: 1200,
} as const;

const EASING = "cubic-bezier(.2,.8,.2,1)";

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function animate(element: Element, frames: Keyframe[], duration: number, delay = 0): Animation {
  if (reducedMotion()) return element.animate({ opacity: [0, 1] }, MILLISECONDS.fade);
  return element.animate(frames, { duration, delay, easing: EASING, fill: "backwards" });
}

export function drop(element: Element): Animation {
  const frames = [
    { transform: "translateY(-46px) scale(1.35)", opacity: 0.75 },
    { transform: "none", opacity: 1 },
  ];
  return animate(element, frames, MILLISECONDS.drop);
}
