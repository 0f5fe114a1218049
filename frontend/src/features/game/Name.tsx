/** A name that shrinks to fit `--name-room`, so that a long one is not cut. */
export function Name({ name }: { name: string }) {
  const wide = name.match(/[mwA-ZĂÂÎȘȚ]|[^\u0020-\u024f]/gu)?.length ?? 0;
  return (
    <span class="fitted-name" title={name} style={{ "--letters": name.length + wide * 0.4 }}>
      {name}
    </span>
  );
}
