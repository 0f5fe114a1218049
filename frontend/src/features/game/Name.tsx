/** A name that shrinks to fit `--name-room`, so that only an `abridged` one is ever cut short. */
export function Name({ name, abridged }: { name: string; abridged?: boolean }) {
  const wide = name.match(/[mwA-ZĂÂÎȘȚ]|[^\u0020-\u024f]/gu)?.length ?? 0;
  return (
    <span
      class="fitted-name"
      title={name}
      data-abridged={abridged}
      style={{ "--letters": name.length + wide * 0.4 }}
    >
      {name}
    </span>
  );
}
