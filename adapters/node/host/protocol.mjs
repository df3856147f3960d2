// Requests and replies as JSON Lines.
import { createInterface } from "node:readline";

import { answerInBulk } from "./bulk.mjs";

/**
 * @typedef {Record<string, any>} Input The "in" of a request.
 * @typedef {(input: Input, name?: string) => unknown} Op Gives the "out" of a reply, or nothing for
 *   "unsupported". The name is that of the input's curve.
 * @typedef {object} Port
 * @property {string} name
 * @property {Map<string, Op>} ops
 * @property {Record<string, string[]>} extras
 * @property {string[]} notes
 * @property {string[]} unmatched The functions that were not taken for a curve.
 * @property {boolean} [single_curve]
 * @property {(input: Input) => Promise<((t: number) => any) | undefined>} [curve] Behind dotween.curve.
 */

/** A mistake in what the user named. Its message is shown as it is. */
export class UsageError extends Error {}

/** The host cannot tell how to ask the port, so the case is not judged. */
export class Doubt extends Error {}

const NON_FINITE = new Map([
  ["nan", NaN],
  ["inf", Infinity],
  ["-inf", -Infinity],
]);

/** @type {(key: string, value: any) => unknown} */
const decode = (key, value) => (key === "text" ? value : (NON_FINITE.get(value) ?? value));

/**
 * JSON.stringify would lose the sign of zero and every value that is not finite.
 * @param {unknown} value
 * @returns {string}
 */
function encode(value) {
  if (typeof value === "number") {
    if (Number.isFinite(value)) return Object.is(value, -0) ? "-0.0" : String(value);
    return Number.isNaN(value) ? '"nan"' : value > 0 ? '"inf"' : '"-inf"';
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (Symbol.iterator in value) return `[${Array.from(/** @type {unknown[]} */ (value), encode)}]`;
  return `{${Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${encode(member)}`)}}`;
}

/** @type {(port: Port, request: {op: string, in: Input, name?: string}) => unknown} */
function answer(port, { op, in: input, name: curve }) {
  const { name, ops, extras, notes, unmatched, single_curve = false } = port;
  if (op === "bulk") return answerInBulk(port, input);
  if (op === "hello") return { name, ops: ops.keys(), extras, notes, unmatched, single_curve, bulk: true };
  return ops.get(op)?.(input, curve);
}

/**
 * Opens the port at the first request, so that a failure is the reply to it.
 * @param {() => Promise<Port>} open
 * @param {NodeJS.ReadableStream} input
 * @param {(line: string) => unknown} send
 */
export async function serve(open, input, send) {
  let port;
  for await (const line of createInterface({ input })) {
    let reply;
    try {
      const request = JSON.parse(line, decode);
      port ??= await open();
      const out = await answer(port, request);
      reply = encode(out === undefined || out === null ? { unsupported: true } : { out });
    } catch (error) {
      if (error instanceof Doubt) reply = encode({ host_error: error.message });
      else reply = encode({ error: error instanceof UsageError ? error.message : String(error) });
    }
    send(reply + "\n");
  }
}
