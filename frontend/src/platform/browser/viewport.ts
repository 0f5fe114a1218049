import { computed, signal } from "@preact/signals";

const measure = () => ({ width: globalThis.innerWidth, height: globalThis.innerHeight });

const isTyping = (): boolean => document.activeElement instanceof HTMLInputElement;

export const viewport = signal(measure());

globalThis.addEventListener?.("resize", () => {
  // A phone's keyboard takes height, and a new layout would take away the field that is being typed in.
  if (!isTyping() || innerWidth !== viewport.peek().width) viewport.value = measure();
});

export const layout = computed(() => {
  const { width, height } = viewport.value;
  if (width >= 1100 && height >= 600) return "laptop";
  return width > height && width >= 560 ? "sideways" : "upright";
});
