/** A table's code as the server spells it, however it was read out and typed. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
}

/** In fours, to be read out. */
export function spellCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, "$&-");
}
