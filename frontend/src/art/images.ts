/**
 * Drawings as images of their own. Through `<use>`, every tree and sheep would be an element of the page:
 * thousands at a full table, which the browser walks whenever anything on the screen changes.
 */

import sprite from "./sprite.svg?raw";

let sheet = sprite;

/** A module's own symbols, whose ids begin with `module-`. */
export function addSymbols(symbols: string): void {
  sheet += symbols;
}

/** While `kept` refers to an image, the browser has it ready for the next time that it is shown. */
const images = new Map<string, { address: string; kept: HTMLImageElement }>();
const fonts: Partial<Record<"serif" | "sans", string>> = {};

function cut(from: string, to: string): string {
  const start = sheet.indexOf(from);
  return start < 0 ? "" : sheet.slice(start, sheet.indexOf(to, start) + to.length);
}

/** The sheet's symbols that this markup uses, and those that they use. */
function symbolsIn(markup: string): string[] {
  const symbols = [...markup.matchAll(/href="#(.+?)"/g)].map(([, id]) =>
    cut(`<symbol id="${id}"`, "</symbol>"),
  );
  return symbols.flatMap((symbol) => [symbol, ...symbolsIn(symbol)]);
}

/**
 * The address of an image of `markup`, which may use the sheet's symbols.
 *
 * A browser lays an image out again whenever it paints it at another size, so each `size` gets a copy of its own.
 */
export function imageOf(viewBox: string, markup: string, size: number | string = ""): string {
  const key = `${size} ${viewBox} ${markup}`;
  let image = images.get(key);
  if (!image) {
    const symbols = [...new Set(symbolsIn(markup))].join("");
    const usesProps = symbols.includes("href=") || markup.includes('href="#p-');
    const parts = (usesProps ? cut("<defs>", "</defs>") : "") + symbols;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${parts}${markup}</svg>`;
    const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    image = { address, kept: Object.assign(new Image(), { src: address }) };
    images.set(key, image);
  }
  return image.address;
}

/** A font of the page, as an attribute for an image's text, which the page's styles do not reach. */
export function fontOf(name: "serif" | "sans"): string {
  fonts[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return `font-family='${fonts[name]}'`;
}
