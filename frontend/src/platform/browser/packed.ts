/** Text in the fragment of a link, which never reaches a server's log. */

const piped = (bytes: BlobPart, through: CompressionStream | DecompressionStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(through));

export async function pack(text: string): Promise<string> {
  const bytes = new Uint8Array(await piped(text, new CompressionStream("deflate")).arrayBuffer());
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Null for a link that was cut short or changed. */
export async function unpack(packed: string): Promise<string | null> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return await piped(
      Uint8Array.from(binary, (each) => each.charCodeAt(0)),
      new DecompressionStream("deflate"),
    ).text();
  } catch {
    return null;
  }
}

/** What the page's address holds under this name. A sentence's punctuation may have stuck to it. */
export const fromFragment = (name: string): string | undefined =>
  location.hash.match(`^#${name}=([\\w-]*)`)?.[1];
