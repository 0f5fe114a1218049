import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const LABEL_HEIGHT = 23;

/** Moves labels apart, given their wished heights from the top down, and keeps them inside the chart. */
export function spreadLabels(wishes: number[], lowest: number): number[] {
  let above = Number.NEGATIVE_INFINITY;
  return wishes.map((wish, index) => {
    above = Math.min(
      Math.max(wish, above + LABEL_HEIGHT),
      lowest - LABEL_HEIGHT * (wishes.length - 1 - index),
    );
    return above;
  });
}

export function ticks(from: number, to: number, most: number): number[] {
  const step = Math.max(1, Math.ceil((to - from) / most));
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
}

export function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      width.value = entry?.contentRect.width ?? 0;
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width.value] as const;
}
