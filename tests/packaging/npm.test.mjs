// The file that `npm pack` makes, installed in a project outside the checkout.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { blocksOf, build, copyExample, edit, run, source } from "./support.mjs";

const project = copyExample("vitest");
const inProject = (command, status = 0) => run(command, { cwd: project, status });
const tool = (name) => join(source, "node_modules", ".bin", name);

run(["npm", "pack", join(source, "packaging/npm"), "--pack-destination", project]);
const packed = readdirSync(project).find((name) => name.endsWith(".tgz"));
writeFileSync(join(project, "package.json"), '{"type": "module"}');
// Vite looks up "localhost" as it starts, and a root from debootstrap has no /etc/hosts.
writeFileSync(join(project, "vitest.config.js"), 'export default { server: { host: "127.0.0.1" } };');
const vitest = join(source, "node_modules/vitest");
inProject(["npm", "install", "--offline", "--ignore-scripts", "--no-audit", `./${packed}`, vitest]);
const installed = pathToFileURL(join(project, "node_modules/easecheck/dist/index.js"));
const { conformance, curves, vectors } = await import(installed);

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

/** A port that gives the real implementation's answers, after `change`. */
function replaying(op, change = () => {}, release) {
  const byInput = new Map(vectors(op, release).map((vector) => [JSON.stringify(vector.in), vector]));
  const answer = (input) => {
    const vector = structuredClone(byInput.get(JSON.stringify(input)));
    change(vector.out, vector);
    return vector.out;
  };
  return { [op]: answer };
}

test("it has the version of the program", () => {
  assert.equal(
    `${run([join(build, "bin/easecheck"), "--version"])
      .trim()
      .replace(" ", "-")}.tgz`,
    packed,
  );
});

test("the README's first example is the sample project, and is well typed", () => {
  const readme = "packaging/npm/README.md";
  assert.equal(blocksOf(readme, "ts")[0], readFileSync(join(project, "easing.test.ts"), "utf8"));
  writeFileSync(
    join(project, "types.ts"),
    `import { test } from "node:test";
     import { conformance } from "easecheck";
     conformance(test, { "dotween.curve": ({ t }) => ({ value: Float32Array.from(t) }) });
     // @ts-expect-error: the op has no such input
     conformance(test, { "dotween.curve": ({ time }) => ({ value: time }) });`,
  );
  const options = "--noEmit --strict --skipLibCheck --module nodenext --types node --typeRoots".split(" ");
  inProject([tool("tsc"), ...options, join(source, "node_modules/@types"), "easing.test.ts", "types.ts"]);
});

test("the README's waiver works under node:test", () => {
  writeFileSync(join(project, "waived.mjs"), blocksOf("packaging/npm/README.md", "js")[0]);
  assert.match(inProject(["node", "waived.mjs"]), /dotween.curve\/InExpo.* waived: we keep it smooth/);
});

test("vitest passes the sample, and fails it on Elastic with amplitude 1", () => {
  assert.match(inProject([tool("vitest"), "run"]), /6 passed \| \d+ skipped/);
  edit(join(project, "easing.ts"), "AMPLITUDE = 1.70158", "AMPLITUDE = 1");
  const output = inProject([tool("vitest"), "run"], 1);
  const failed = [...output.matchAll(/FAIL .* > (\S+)/g)].map((match) => match[1]);
  assert.deepEqual(failed, ["dotween.curve/InElastic", "dotween.curve/OutElastic"]);
  assert.ok(output.includes(blocksOf("packaging/npm/README.md", "text")[0]), output);
});

const OPS = [
  ..."curve named_curve parse evaluate tween steps".split(" ").map((op) => `dotween.${op}`),
  ..."curve speed random hsv evaluate legacy fade load play".split(" ").map((op) => `effekseer.${op}`),
  ..."curve evaluate".split(" ").map((op) => `penner.${op}`),
  ..."cubic_bezier steps linear keyword".split(" ").map((op) => `css.${op}`),
];
const extras = ["start", "end", "amplitude", "period", "previous_ease", "via_params", "before", "outside"];

function spoil(tree) {
  for (const [key, child] of Object.entries(tree)) {
    if (typeof child === "number") tree[key] = Number.isFinite(child) ? child * 1.5 + 2 : 0;
    else if (typeof child === "object" && child !== null) spoil(child);
  }
}

for (const op of OPS) {
  test(`${op}: the real answers pass, and spoiled ones fail every check`, async () => {
    for (const exact of [false, true]) {
      assert.deepEqual(failing(await outcomes(replaying(op), { extras, exact })), []);
    }
    const spoiled = await outcomes(replaying(op, spoil), { extras });
    const passed = Object.keys(spoiled).filter((name) => spoiled[name] === "passed");
    assert.deepEqual(passed, [`${op} was checked`]);
  });
}

test("a lookup is held to the oddities of .NET only under exact, and Penner's table is expected whole", async () => {
  const spoiled = replaying("dotween.named_curve", spoil);
  const [plus, word] = ["+8", "toString"].map((text) => `dotween.named_curve/${text}`);
  const failed = failing(await outcomes(spoiled, {}));
  assert.deepEqual([failed.includes(plus), failed.includes(word)], [false, true]);
  assert.ok(failing(await outcomes(spoiled, { exact: true })).includes(plus));
  const linear = ({ ease, t }) => (ease === 1 ? { value: t } : undefined);
  assert.deepEqual(failing(await outcomes({ "penner.curve": linear }, {})), ["penner.curve was checked"]);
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
  assert.deepEqual(failing(await outcomes({ "dotween.curve": answer }, { absent: ["*/Linear"] })), [
    ...theirs,
  ]);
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

test("an integer gets none of a float's slack", async () => {
  const off = (out) => (out.ease -= out.ease === -(2 ** 31) ? 1 : 0);
  assert.deepEqual(failing(await outcomes(replaying("dotween.parse", off))), ["dotween.parse/-2147483648"]);
});

test("a member that must be absent fails by being there", async () => {
  const add = (out) => out.easing && (out.easing.axis_types ??= [1]);
  assert.notDeepEqual(failing(await outcomes(replaying("effekseer.load", add))), []);
});

test("a fixed defect passes, but not under exact", async () => {
  const middle = (leaf) => (leaf.any ? [leaf.any[0]].flat()[0] : leaf);
  const mend = (out, { fixed }) => fixed && (out.value = fixed[0].accept.value.map(middle));
  assert.deepEqual(failing(await outcomes(replaying("dotween.tween", mend), { extras })), []);
  assert.notDeepEqual(failing(await outcomes(replaying("dotween.tween", mend), { extras, exact: true })), []);
});

test("optional inputs are sent only when they are announced", async () => {
  const refuse = (out, vector) => assert.ok(!("amplitude" in vector.in));
  assert.deepEqual(failing(await outcomes(replaying("dotween.tween", refuse))), []);
  assert.notDeepEqual(failing(await outcomes(replaying("dotween.tween", refuse), { extras })), []);
});

test("a port that is asked nothing does not pass", async () => {
  const misspelt = { "dotween.curve": curves({ easeInQuad: (t) => t * t }) };
  assert.deepEqual(failing(await outcomes(misspelt)), ["dotween.curve was checked"]);
  await assert.rejects(outcomes({}), /answers no op/);
  await assert.rejects(outcomes({ curve: () => null }), /"curve" is not an op/);
  await assert.rejects(outcomes(misspelt, { release: 1.8 }), /release: expected/);
});

test("a table is expected whole, unless its gaps are accepted", async () => {
  const whole = replaying("dotween.curve")["dotween.curve"];
  const port = {
    "dotween.curve": (input) => (input.ease === 30 || input.ease > 31 ? undefined : whole(input)),
  };
  assert.match(
    (await outcomes(port))["dotween.curve was checked"],
    /^failed.*\["dotween.curve\/OutBounce"\]/,
  );
  assert.deepEqual(failing(await outcomes(port, { absent: ["*/OutBounce"] })), []);
});

test("it reads the file that the command writes", async () => {
  writeFileSync(join(project, "offset.mjs"), "export const Linear = (t) => t + 0.01, InQuad = (t) => t * t;");
  const waivers = join(project, "written.json");
  inProject([join(build, "bin/easecheck"), "run", "offset.mjs", "--write-waivers", waivers]);
  const port = (offset) => ({ "dotween.curve": curves({ Linear: (t) => t + offset, InQuad: (t) => t * t }) });
  assert.deepEqual(failing(await outcomes(port(0.01), { waivers })), []);
  for (const offset of [0.02, NaN])
    assert.deepEqual(failing(await outcomes(port(offset), { waivers })), ["dotween.curve/Linear"]);
});

test("a waiver holds within its bound, and expires", async () => {
  const port = { "dotween.curve": curves({ Linear: (t) => t + 0.01, InQuad: (t) => t * t }) };
  const under = (check, bound) => outcomes(port, { waivers: [{ check, reason: "taste", bound }] });
  const linear = "dotween.curve/Linear";
  assert.equal((await under(linear, 0.02))[linear], "skipped: waived: taste");
  assert.match((await under(linear, 0.005))[linear], /beyond its waiver's bound/);
  assert.match((await under("dotween.curve/InQuad", "any"))["dotween.curve/InQuad"], /stale/);
  assert.match((await under("dotween.curve/Lineal", "any"))["dotween.curve was checked"], /stale/);
  await assert.rejects(under(linear, "0.02"), /waivers\[0\].bound: expected/);

  const file = join(project, "waivers.json");
  const waivers = [{ check: linear, reason: "好み", bound: "any" }];
  writeFileSync(file, "\uFEFF" + JSON.stringify({ format: 1, waivers }, null, 2).replaceAll("\n", "\r\n"));
  assert.equal((await outcomes(port, { waivers: file }))[linear], "skipped: waived: 好み");
  writeFileSync(file, "{");
  await assert.rejects(outcomes(port, { waivers: file }), /waivers.json: /);
});
