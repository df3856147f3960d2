// What is particular to the package's command: its files, its children, and the native helpers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { build, edit, run, source } from "../packaging/support.mjs";
import { installed, packed, project } from "./installed.mjs";

const command = [process.execPath, join(installed, "dist/command.js")];
const easecheck = (words, status = 0, env = {}) => run([...command, ...words], { cwd: project, status, env });

test("it has the version of the program, no install script, and a licence for each library", () => {
  const version = run([join(build, "bin/easecheck"), "--version"]).trim();
  assert.equal(`${version.replace(" ", "-")}.tgz`, basename(packed));
  const { scripts, dependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  assert.deepEqual([scripts, Object.keys(dependencies)], [undefined, ["esbuild"]]);
  const licences = readdirSync(join(installed, "licences")).join(" ");
  const sources = readFileSync(join(source, "packaging/npm/core/sources.txt"), "utf8");
  for (const [, name, release] of sources.matchAll(/^([a-z]\S+) (\S+)$/gm))
    assert.ok(licences.includes(`${name}_${release}`), name);
});

test("npx names the cause in a TypeScript port", () => {
  edit(join(project, "easing.ts"), "AMPLITUDE = 1.70158", "AMPLITUDE = 1");
  const output = run(["npx", "--offline", "easecheck", "run", "easing.ts"], { cwd: project, status: 1 });
  assert.match(output, /cause +amplitude 1, expected 1.70158/);
});

test("it has the other commands", () => {
  assert.match(easecheck(["eval", "OutQuad", "0.5"]), /0\.75/);
  assert.match(easecheck(["vectors", "check"]), /./);
  assert.match(
    easecheck(["sweep", "easing.ts", "--only", "dotween.curve/InQuad", "--from", "0.5", "--to", "0.501"]),
    /^PASS/m,
  );
  const served = `exec:${command.map((word) => `"${word}"`).join(" ")} serve`;
  assert.match(easecheck(["run", served, "--only", "dotween.curve"]), /^PASS/m);
});

test("a native target uses the helper of an easecheck on the PATH, or says what to install", () => {
  const words = ["run", join(build, "bin/curves.so"), "--only", "dotween.curve/InQuad"];
  assert.match(easecheck(words, 2, { PATH: project }), /needs the helper easecheck-native-host/);
  assert.match(
    easecheck(words, 0, { PATH: `${join(project, "node_modules/.bin")}:${join(build, "bin")}` }),
    /^PASS/m,
  );
});

test("it reads and writes pipes, and so can an adapter", () => {
  const line = `"$@" run recording:/dev/stdin --json /dev/stdout`;
  const recording = join(source, "vectors/recordings/chromium.jsonl");
  assert.match(run(["sh", "-c", `cat "$0" | ${line} | cat`, recording, ...command]), /"verdict": "pass"/);
  const adapter = `exec:cat /dev/stdin | "${join(build, "bin/easecheck")}" serve >/dev/stdout`;
  assert.match(easecheck(["run", adapter, "--only", "dotween.curve"]), /^PASS/m);
});

test("a closed pipe ends it quietly", () => {
  const line = '{ "$@" list checks; echo "status $?" >&2; } | true';
  assert.equal(run(["sh", "-c", line, "sh", ...command]).trim(), "status 141");
});

test("Ctrl-C ends the children, and leaves no half-written report", async () => {
  const mark = join(project, "child.pid");
  writeFileSync(
    join(project, "slow.sh"),
    `sleep 600 & echo $! >"${mark}.new" && mv "${mark}.new" "${mark}"; wait`,
  );
  const running = spawn(command[0], [command[1], "run", "exec:sh slow.sh", "--json", "late.json"], {
    cwd: project,
  });
  while (!existsSync(mark)) await setTimeout(20);
  running.kill("SIGINT");
  assert.deepEqual(await once(running, "exit"), [null, "SIGINT"]);
  assert.deepEqual(
    readdirSync(project).filter((name) => name.startsWith("late")),
    [],
  );
  const state = `/proc/${readFileSync(mark, "utf8").trim()}/stat`;
  const isAlive = () => /\) [RSD]/.test(run(["sh", "-c", 'cat "$0" || true', state]));
  for (let i = 0; i < 100 && isAlive(); ++i) await setTimeout(50);
  assert.ok(!isAlive());
});

test("a wake-up that comes late is not taken for the next answer", () => {
  const preload = join(project, "late-notify.cjs");
  writeFileSync(
    preload,
    `const { notify } = Atomics;
    Atomics.notify = (...cell) => {
      for (const end = Date.now() + 20; Date.now() < end; ) notify(...cell);
    };`,
  );
  const [node, script] = command;
  assert.match(
    run([node, "--require", preload, script, "run", "reference", "--only", "dotween.curve"]),
    /^PASS/m,
  );
});
