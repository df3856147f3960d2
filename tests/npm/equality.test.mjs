// The package's command gives the native program's reports and vectors.
// With EASECHECK_WINDOWS_NODE, it runs on that node.exe in Wine, and gets paths with a drive and backslashes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { build, run, scratch, source } from "../packaging/support.mjs";
import { installed, project } from "./installed.mjs";

const windowsNode = process.env.EASECHECK_WINDOWS_NODE;
const env = { ...process.env, NO_COLOR: "1", WINEPREFIX: join(scratch(), "wine"), WINEDEBUG: "-all" };
const files = join(project, "入力 files");

cpSync(join(source, "examples"), files, { recursive: true });
cpSync(join(source, "tests/hosts/scripts"), join(files, "runners"), { recursive: true });
cpSync(join(source, "tests/hosts/typescript"), join(files, "typescript"), { recursive: true });
cpSync(join(source, "tests/robustness/samples"), join(files, "samples"), { recursive: true });
cpSync(join(source, "vectors/recordings"), join(files, "recordings"), { recursive: true });
for (const name of ["d3-ease/dist", "@tweenjs/tween.js/dist"])
  cpSync(join(source, "node_modules", name), join(files, dirname(name)), { recursive: true });
cpSync(join(source, "tests/css/parts.mjs"), join(files, "parts.mjs"));

const FAULTY = {
  "slips.mjs": `export const InBack = (t) => t * t * (2.7 * t - 1.7), OutSine = (t) => Math.sin(t * 1.57),
    InQuad = (t) => t ** 3, OutCirc = (t) => Math.sqrt(1 - t * t), InExpo = (t) => 2 ** (10 * t - 10);`,
  "throwing.mjs": `export const Linear = (t) => { throw new Error("だめ"); }, InQuad = () => NaN;`,
  "exiting.mjs": `export const Linear = (t) => (t === 0.5 ? process.exit(3) : t);`,
  "css.mjs": `import * as p from "./parts.mjs";
    export const cubicBezier = p.solvedBy((a, b, x) => p.halve(a, b, x, 12, 1e-7));
    export const steps = (n) => (t) => Math.round(t * n) / n, linear = (stops) => p.lines(stops, false);`,
};
for (const [name, text] of Object.entries(FAULTY)) writeFileSync(join(files, name), text);

if (windowsNode) {
  env.WINEPATH = dirname(windowsNode);
  run(["winecfg", "-v", "win10"], { env });
  symlinkSync(dirname(project), join(env.WINEPREFIX, "dosdevices/p:"));
  const tools = join(project, "node_modules/@esbuild");
  if (process.env.EASECHECK_WINDOWS_ESBUILD)
    cpSync(process.env.EASECHECK_WINDOWS_ESBUILD, join(tools, "win32-x64/esbuild.exe"));
}

const onDrive = (text) => text.replaceAll(dirname(project), "P:");

/** Runs the package's command. Node.js cannot use Wine's pipes as its output, so that goes to a file. */
function packaged(words) {
  const command = [join(installed, "dist/command.js"), ...words];
  const whole = windowsNode
    ? [
        "wine",
        windowsNode,
        ...command.map((word) =>
          onDrive(word).replace(/^((?!exec:)\w+:)?(P:|\.).*/, (path) => path.replaceAll("/", "\\")),
        ),
      ]
    : [process.execPath, ...command];
  const log = join(project, "output.txt");
  const { status } = spawnSync("sh", ["-c", '"$@" </dev/null >"$0" 2>&1', log, ...whole], {
    cwd: project,
    env,
  });
  return { status, output: readFileSync(log, "utf8") };
}

function native(words) {
  const { status, stdout, stderr } = spawnSync(join(build, "bin/easecheck"), words, {
    cwd: project,
    env,
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

/** Without what tells of the machine: the drive, and the version of Node.js. */
const neutral = (text) => onDrive(text).replace(/Node\.js [\d.]+/g, "Node.js");

function assertEqualReports(words, status) {
  const file = join(files, "報告 report.json");
  const [expected, actual] = [native, packaged].map((program) => {
    rmSync(file, { force: true });
    const ended = program([...words, "--json", file]);
    assert.equal(ended.status, status, ended.output);
    return JSON.parse(neutral(readFileSync(file, "utf8")));
  });
  assert.deepEqual(actual, expected);
}

const at = (name) => join(files, name);
const hasDotnet = spawnSync("dotnet", ["--version"]).status === 0;
const linuxOnly = windowsNode && "it needs a program that Wine does not have here";
const needsEsbuild =
  windowsNode && !process.env.EASECHECK_WINDOWS_ESBUILD && "EASECHECK_WINDOWS_ESBUILD is not set";

/** The status, the words, and perhaps a reason to skip them. */
const RUNS = [
  ...readdirSync(at("recordings"))
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => [0, ["run", at(`recordings/${name}`)]]),
  [0, ["run", "reference", "--seed", "7"]],
  [0, ["run", "reference", "--release", "1.62", "--only", "effekseer.", "--exact"]],
  [0, ["run", "./入力 files/sequences/tweens.mjs"]],
  [0, ["run", `node:${at("tween-runner/runner.mjs")}`]],
  [0, ["run", `exec:node "${at("javascript/adapter.mjs")}"`, "--waivers", at("few-curves.json")]],
  [0, ["run", `exec:python3 "${at("python/adapter.py")}"`, "--waivers", at("few-curves.json")], linuxOnly],
  [0, ["run", at("vitest/easing.ts"), "--waivers", at("few-curves.json")], needsEsbuild],
  [0, ["run", at("runners/Tweener.cs")], linuxOnly || (!hasDotnet && "there is no dotnet")],
  [0, ["inspect", at("samples/effect.efkproj")]],
  [1, ["run", at("@tweenjs/tween.js/tween.cjs")]],
  [1, ["run", at("d3-ease/d3-ease.mjs"), "--reference", "penner"]],
  [1, ["run", `node:${at("runners/counters.mjs")}#Several`]],
  [1, ["run", `node:${at("runners/shaker.mjs")}#TurnsTooFar`, "--only", "law.shake"]],
  ...Object.keys(FAULTY).map((name) => [1, ["run", at(name)]]),
  [2, ["run", at("vitest/easing.ts")], needsEsbuild],
  [2, ["run", `recording:${at("parts.mjs")}`]],
];

for (const [status, words, skip] of RUNS)
  test(words.join(" ").replaceAll(`${files}/`, ""), { skip }, () => assertEqualReports(words, status));

test("its vectors are the golden ones, byte for byte", () => {
  const folder = at("生成 vectors");
  assert.equal(packaged(["vectors", "generate", folder]).status, 0);
  run(["diff", "--recursive", "--brief", join(source, "vectors/golden"), folder]);
});

test("each reads the waivers and the recording that the other writes", () => {
  mkdirSync(at("stored"));
  for (const [writer, reader] of [
    [native, packaged],
    [packaged, native],
  ]) {
    const [waivers, recording] = ["waivers.json", "answers.jsonl"].map((name) =>
      at(`stored/${writer.name} ${name}`),
    );
    assert.equal(
      writer(["run", at("slips.mjs"), "--write-waivers", waivers, "--record", recording]).status,
      0,
    );
    assert.equal(reader(["run", "./入力 files/slips.mjs", "--waivers", waivers, "--seed", "2"]).status, 0);
    assert.equal(reader(["run", recording]).status, 1);
  }
  assert.equal(readdirSync(at("stored")).length, 4);
});

test("a report does not take the place of an input", () => {
  const { status, output } = packaged(["run", at("slips.mjs"), "--json", "./入力 files/slips.mjs"]);
  assert.match(output, /would write over a file that this command also uses/);
  assert.ok(status === 2 && existsSync(at("slips.mjs")));
});

test("a port that hangs fails", () => {
  writeFileSync(at("hanging.mjs"), "export const Linear = (t) => { while (t === 0.5); return t; };");
  const { status, output } = packaged([
    "run",
    at("hanging.mjs"),
    "--only",
    "dotween.curve/Linear",
    "--timeout",
    "3",
  ]);
  assert.match(output, /gave no answer within 3 s/);
  assert.equal(status, 1);
});
