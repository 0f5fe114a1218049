function withValue(within: unknown, [key, ...deeper]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(within) ? [...within] : { ...(within as object) }) as Record<string, unknown>;
  copy[key] = withValue(copy[key], deeper, value);
  return copy;
}

/** A copy with a new value at each path, such as "players.2.points". What did not change keeps its identity. */
export function patched<Value>(before: Value, patch: Record<string, unknown>): Value {
  let after: unknown = before;
  for (const [path, value] of Object.entries(patch)) after = withValue(after, path.split("."), value);
  return after as Value;
}
