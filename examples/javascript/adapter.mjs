// A complete adapter. Check it with:
//   easecheck run "exec:node examples/javascript/adapter.mjs" --waivers examples/few-curves.json
// A module that only exports curves needs none of this: give it as node:MODULE.
import { createInterface } from "node:readline";

/** @type {Record<string, (t: number) => number>} */
const curves = {
  Linear: (t) => t,
  OutSine: (t) => Math.sin((t * Math.PI) / 2),
  InQuad: (t) => t * t,
  OutQuad: (t) => 1 - (1 - t) ** 2,
  InExpo: (t) => (t === 0 ? 0 : 2 ** (10 * (t - 1))),
};

/** @type {(value: number) => number | string} JSON has no NaN or infinity. */
const spell = (value) => (Number.isFinite(value) ? value : value > 0 ? "inf" : value < 0 ? "-inf" : "nan");

/** @type {(request: {op: string, name: string, in: {t: number[]}}) => object} */
function answer({ op, name, in: given }) {
  if (op === "hello") return { out: { name: "JavaScript example", ops: ["dotween.curve"] } };
  if (op === "dotween.curve" && name in curves)
    return { out: { value: given.t.map(curves[name]).map(spell) } };
  return { unsupported: true };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
