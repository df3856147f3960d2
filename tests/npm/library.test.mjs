// conformance() of the package, under real test runners and under a stand-in.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { blocksOf, build, edit, run, source } from "../packaging/support.mjs";
import { installed, project } from "./installed.mjs";

const inProject = (command, status = 0) => run(command, { cwd: project, status });
const tool = (name) => join(source, "node_modules", ".bin", name);
const { conformance, curves, vectors } = await import(pathToFileURL(join(installed, "dist/index.js")));
const REST = "the laws and all other checks pass";

/** What each declared test comes to: "passed", "skipped: REASON" or "failed: MESSAGE". */
async function outcomes(port, options) {
  const bodies = new Map();
  conformance((name, body) => bodies.set(name, body), port, options);
  const found = {};
  for (const [name, body] of bodies) {
    found[name] = "passed";
    const context = { skip: (reason) => (found[name] = `skipped: ${reason}`) };
    await body(context).catch((error) => (found[name] = `failed: ${error.message}`));
  }
  return found;
}

const failing = (found) => Object.keys(found).filter((name) => found[name].startsWith("failed"));

const { Ease } = await import(pathToFileURL(join(source, "examples/sequences/eases.mjs")));

test("the README's first example is the sample project, and is well typed", () => {
  const readme = "packaging/npm/README.md";
  assert.equal(blocksOf(readme, "ts")[0], readFileSync(join(project, "easing.test.ts"), "utf8"));
  writeFileSync(
    join(project, "types.ts"),
    `import { test } from "node:test";
     import { conformance } from "easecheck";
     conformance(test, { "dotween.curve": ({ t }) => ({ value: Float32Array.from(t) }) });
     import * as easing from "./easing.js";
     conformance(test, easing, { reference: "penner" });
     // @ts-expect-error: the op has no such input
     conformance(test, { "dotween.curve": ({ time }) => ({ value: time }) });`,
  );
  const options = "--noEmit --strict --skipLibCheck --module nodenext --types node --typeRoots".split(" ");
  inProject([tool("tsc"), ...options, join(source, "node_modules/@types"), "easing.test.ts", "types.ts"]);
});

test("the README's short form works under vitest", () => {
  writeFileSync(join(project, "short.test.ts"), blocksOf("packaging/npm/README.md", "ts")[1]);
  assert.match(inProject([tool("vitest"), "run", "short"]), /7 passed \| \d+ skipped/);
});

test("the README's waiver works under node:test", () => {
  writeFileSync(join(project, "waived.mjs"), blocksOf("packaging/npm/README.md", "js")[0]);
  assert.match(inProject(["node", "waived.mjs"]), /dotween.curve\/InExpo.* waived: we keep it smooth/);
});

test("vitest passes the sample, and fails it on Elastic with amplitude 1", () => {
  assert.match(inProject([tool("vitest"), "run", "easing.test"]), /7 passed \| \d+ skipped/);
  edit(join(project, "easing.ts"), "AMPLITUDE = 1.70158", "AMPLITUDE = 1");
  const output = inProject([tool("vitest"), "run", "easing.test"], 1);
  const failed = [...output.matchAll(/FAIL .* > (\S+)/g)].map((match) => match[1]);
  assert.deepEqual(failed, ["dotween.curve/InElastic", "dotween.curve/OutElastic"]);
  assert.ok(output.includes(blocksOf("packaging/npm/README.md", "text")[0]), output);
});

test("a module's curves are found as node: finds them, whether it is given or named", async () => {
  writeFileSync(
    join(project, "module.mjs"),
    "export const easeInQuad = (t) => t ** 3, quad_out = (t) => t * (2 - t);",
  );
  const url = pathToFileURL(join(project, "module.mjs"));
  for (const module of [await import(url), url]) {
    const found = await outcomes(module, { absent: ["*"] });
    assert.equal(found["dotween.curve/OutQuad"], "passed");
    assert.match(found["dotween.curve/InQuad"], /^failed.*\n +cause +behaves as InCubic/);
  }
  assert.match(
    (await outcomes({ twice: (x) => 2 * x }))["the module was checked"],
    /^failed.*no easing curves/,
  );
  assert.deepEqual(
    failing(await outcomes(Ease, { reference: "penner" })),
    ["In", "Out", "InOut"].map((side) => `penner.curve/${side}Elastic`),
  );
});

test("a module's Sequences are checked too, and a failing script is shrunk", async () => {
  const runners = await import(pathToFileURL(join(source, "tests/hosts/scripts/counters.mjs")));
  const { EaseType, LoopType } = runners;
  assert.deepEqual(failing(await outcomes({ EaseType, LoopType, DOTween: runners.Right })), []);
  const found = await outcomes({ EaseType, LoopType, DOTween: runners.Repeating });
  assert.match(found[REST], /a delay repeats in each loop[^]*DOTween\.To\(.*SetDelay/);
});

test("it finds a fault between the golden vectors, and a broken law", async () => {
  const golden = new Set(vectors("dotween.curve").flatMap((vector) => vector.in.t));
  const Linear = (t) => (golden.has(t) || t < 0.3 ? t : t + 1e-3);
  const found = await outcomes({ "dotween.curve": curves({ ...Ease, Linear }) });
  assert.deepEqual(failing(found), ["dotween.curve/Linear", REST]);
  assert.match(found[REST], /law\./);
});

test("it fails the same curves of a real library as the command", async () => {
  const { Easing } = await import("@tweenjs/tween.js");
  const families = {
    Quad: "Quadratic",
    Sine: "Sinusoidal",
    Expo: "Exponential",
    Circ: "Circular",
    Quart: "Quartic",
    Quint: "Quintic",
  };
  const answer = ({ t }, name) => {
    const [, side, family] = /^(InOut|In|Out)(.*)/.exec(name) ?? [];
    const curve = Easing[families[family] ?? family]?.[side];
    return curve && { value: t.map((time) => curve(time)) };
  };
  const report = join(project, "report.json");
  const command = ["run", "node:@tweenjs/tween.js", "--only", "dotween.curve", "--json", report];
  run([join(build, "bin/easecheck"), ...command], { cwd: source, status: 1 });
  const theirs = new Set(JSON.parse(readFileSync(report, "utf8")).failures.map(({ check }) => check));
  const ours = failing(await outcomes({ "dotween.curve": answer }, { absent: ["*/Linear"] }));
  assert.deepEqual(
    ours.filter((name) => name !== REST),
    [...theirs],
  );
});

test("an answer of the wrong shape or type, or a throw, fails", async () => {
  const wrong = [
    ({ t }) => ({ value: t.slice(1) }),
    ({ t }) => ({ value: [...t, 1] }),
    ({ t }) => ({ value: t.map(String) }),
    ({ t }) => ({ value: t.map(() => NaN) }),
    ({ t }) => ({ value: t.map(() => null) }),
    ({ t }) => t,
    () => 0,
    () => Promise.reject(new Error("no")),
  ];
  for (const answer of wrong) {
    assert.match(
      (await outcomes({ "dotween.curve": answer }))["dotween.curve/Linear"],
      /^failed/,
      `${answer}`,
    );
  }
});

test("optional inputs are sent only when they are announced", async () => {
  const port = {
    "css.keyword": () => undefined,
    "css.steps": (input) => void sent.add(Object.hasOwn(input, "before")),
  };
  const sent = new Set();
  await outcomes(port);
  assert.deepEqual([...sent], [false]);
  await outcomes(port, { extras: ["before"] });
  assert.deepEqual([...sent], [false, true]);
});

test("exact and release reach the judge", async () => {
  const port = { "dotween.curve": curves(Ease) };
  assert.deepEqual(failing(await outcomes(port)), []);
  assert.ok(failing(await outcomes(port, { exact: true })).includes("dotween.curve/InSine"));
  assert.match((await outcomes(port, { release: "1.9" }))["dotween.curve was checked"], /^failed.*--release/);
});

test("a port that is asked nothing does not pass", async () => {
  const misspelt = { "dotween.curve": curves({ InQuat: (t) => t * t }) };
  assert.deepEqual(failing(await outcomes(misspelt)), ["dotween.curve was checked"]);
  assert.deepEqual(failing(await outcomes({})), ["the module was checked"]);
  await assert.rejects(outcomes({ "dotween.curves": () => null }), /"dotween.curves" is not an op/);
});

test("curves() reads a Map and the usual spellings", async () => {
  const table = { Linear: (t) => t, easeOutQuad: () => 42, cubic_in: (t) => t ** 3, mine: () => 42 };
  for (const given of [table, new Map(Object.entries(table))]) {
    const found = await outcomes({ "dotween.curve": curves(given) }, { absent: ["*"] });
    assert.deepEqual(failing(found), ["dotween.curve/OutQuad", REST]);
    assert.equal(found["dotween.curve/InCubic"], "passed");
  }
});

test("a table's tests are named after the reference that it is held to", async () => {
  const found = await outcomes({ "dotween.curve": curves(Ease) }, { reference: "penner" });
  assert.match(found["penner.curve/OutElastic"], /^failed/);
  assert.equal(found["penner.curve/OutQuad"], "passed");
});

test("a misspelt option is refused", () =>
  assert.rejects(outcomes(Ease, { exakt: true }), /"exakt" is not an option/));

test("a table is expected whole, unless its gaps are accepted", async () => {
  const port = {
    "dotween.curve": curves(
      Object.fromEntries(Object.entries(Ease).filter(([name]) => name !== "OutBounce")),
    ),
  };
  assert.match(
    (await outcomes(port))["dotween.curve was checked"],
    /^failed.*lacks OutBounce[^]*option `absent`/,
  );
  assert.deepEqual(failing(await outcomes(port, { absent: ["*/OutBounce"] })), []);
});

test("it reads the file that the command writes", async () => {
  writeFileSync(join(project, "offset.mjs"), "export const Linear = (t) => t + 0.01, InQuad = (t) => t * t;");
  const waivers = join(project, "written.json");
  inProject([join(build, "bin/easecheck"), "run", "offset.mjs", "--write-waivers", waivers]);
  const port = (offset) => ({ "dotween.curve": curves({ Linear: (t) => t + offset, InQuad: (t) => t * t }) });
  assert.deepEqual(failing(await outcomes(port(0.01), { waivers })), []);
  for (const offset of [0.005, 0.02, NaN])
    assert.equal(failing(await outcomes(port(offset), { waivers }))[0], "dotween.curve/Linear");
  // The baseline notices a curve that has gone, even if any may be absent.
  const lacking = { "dotween.curve": curves({ Linear: (t) => t + 0.01 }) };
  assert.match(
    (await outcomes(lacking, { waivers, absent: ["*"] }))["dotween.curve/InQuad"],
    /^failed.*now lacks it/,
  );
});

test("a waiver holds within its bound, and expires", async () => {
  const port = { "dotween.curve": curves({ Linear: (t) => t + 0.01, InQuad: (t) => t * t }) };
  const under = (check, bound) =>
    outcomes(port, { waivers: [{ check, reason: "taste", bound }], absent: ["*"] });
  const linear = "dotween.curve/Linear";
  const within = await under(linear, 0.02);
  assert.deepEqual([within[linear], failing(within)], ["skipped: waived: taste", []]);
  assert.match((await under(linear, 0.005))[linear], /^failed.*bound/);
  assert.match((await under("dotween.curve/InQuad", "any"))["dotween.curve/InQuad"], /stale/);
  assert.match((await under("dotween.curve/Lineal", "any"))[REST], /stale/);
  assert.match((await under(linear, "0.02"))["dotween.curve was checked"], /waivers\[0\].bound: expected/);

  const file = join(project, "waivers.json");
  const waivers = [{ check: linear, reason: "好み", bound: "any" }];
  writeFileSync(file, "\uFEFF" + JSON.stringify({ format: 1, waivers }, null, 2).replaceAll("\n", "\r\n"));
  assert.equal((await outcomes(port, { waivers: file }))[linear], "skipped: waived: 好み");
  writeFileSync(file, "{");
  assert.match(
    (await outcomes(port, { waivers: file, absent: ["*"] }))["dotween.curve was checked"],
    /waivers.json/,
  );
});
