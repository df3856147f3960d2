// Differences that are accepted on purpose, in the format of the easecheck command.
import { readFileSync } from "node:fs";

export interface Waiver {
  /** The whole name of a check, such as "dotween.curve/OutElastic". */
  check: string;
  reason: string;
  /** The largest deviation that is accepted. */
  bound: number | "any";
  /** A waiver that names a target is for the command alone. */
  target?: string;
}

function entriesOf(path: string | URL): Waiver[] {
  let file;
  try {
    file = JSON.parse(new TextDecoder().decode(readFileSync(path))); // The decoder drops a byte order mark.
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
  if (file?.format !== 1 || !Array.isArray(file.waivers)) {
    throw new TypeError(`${path}: expected {"format": 1, "waivers": [...]}`);
  }
  return file.waivers;
}

/** By the name of the check. */
export function readWaivers(source: Waiver[] | string | URL): Map<string, Waiver> {
  const waivers = new Map<string, Waiver>();
  (Array.isArray(source) ? source : entriesOf(source)).forEach((waiver, i) => {
    const demand = (holds: boolean, field: string, what: string): void => {
      const file = Array.isArray(source) ? "" : `${source}: `;
      if (!holds) throw new TypeError(`${file}waivers[${i}].${field}: expected ${what}`);
    };
    demand(typeof waiver?.check === "string", "check", "the name of a check");
    const { check, reason, bound, target } = waiver;
    demand(typeof reason === "string" && reason.trim() !== "", "reason", "a reason");
    demand(
      bound === "any" || (typeof bound === "number" && bound >= 0),
      "bound",
      'a number from 0, or "any"',
    );
    if (target) return;
    demand(!waivers.has(check), "check", "a check not listed before");
    waivers.set(check, waiver);
  });
  return waivers;
}
