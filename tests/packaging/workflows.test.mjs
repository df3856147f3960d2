// action.yml and the workflows of examples/ci, with a stand-in for GitHub's runner.
import assert from "node:assert/strict";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { build, edit, run, scratch, source } from "./support.mjs";

const load = (path) => parse(readFileSync(join(source, path), "utf8"));
const action = load("action.yml");

/** Puts the values of `context` in place of ${{ NAME }}. */
const expand = (text, context) =>
  String(text).replace(/\$\{\{ (\S+) \}\}/g, (whole, name) => context[name] ?? assert.fail(whole));

/** The action's folder, with a `dev` that has nothing left to build. */
const actionPath = scratch();
symlinkSync(join(source, "packaging"), join(actionPath, "packaging"));
symlinkSync(build, join(actionPath, "build"));
writeFileSync(join(actionPath, "dev"), '#!/bin/sh\ntest "$1" = build\n', { mode: 0o755 });

class Runner {
  workspace = scratch();
  temporary = scratch();

  read(name) {
    const path = join(this.temporary, name);
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  }

  shell(script, status, environment = {}) {
    const files = ["GITHUB_PATH", "GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"].map((name) => [
      name,
      join(this.temporary, name),
    ]);
    const env = {
      ...Object.fromEntries(files),
      ...Object.fromEntries(
        this.read("GITHUB_ENV")
          .split("\n")
          .filter(Boolean)
          .map((line) => line.split("=")),
      ),
      GITHUB_ACTION_PATH: actionPath,
      RUNNER_TEMP: this.temporary,
      PATH: this.read("GITHUB_PATH").replaceAll("\n", ":") + process.env.PATH,
      ...environment,
    };
    return run(["bash", "-eo", "pipefail", "-c", script], { cwd: this.workspace, env, status });
  }

  /** `status` is that of the command. */
  action(inputs, status = 0) {
    const context = { "steps.source.outputs.folder": "" };
    for (const name of Object.keys(inputs)) assert.ok(name in action.inputs, name);
    for (const [name, input] of Object.entries(action.inputs))
      context[`inputs.${name}`] = inputs[name] ?? input.default;
    let output;
    for (const step of action.runs.steps) {
      const [name, relation] = step.if?.split(" ") ?? [];
      if (!step.run || (name && (context[name] === "") !== (relation === "=="))) continue;
      const environment = Object.entries(step.env ?? {}).map(([key, value]) => [key, expand(value, context)]);
      output = this.shell(
        step.run,
        step === action.runs.steps.at(-1) ? status : 0,
        Object.fromEntries(environment),
      );
    }
    return output;
  }

  /** Runs the steps of a job that use easecheck. `status` is that of the last. */
  job({ steps }, status = 0, context = {}) {
    const ours = steps.filter((step) => step.uses?.includes("/easecheck@") || /easecheck/i.test(step.run));
    assert.notEqual(ours.length, 0);
    return ours
      .map((step) => {
        const wanted = step === ours.at(-1) ? status : 0;
        if (step.run) return this.shell(expand(step.run, context), wanted);
        const inputs = Object.entries(step.with ?? {}).map(([name, value]) => [name, expand(value, context)]);
        return this.action(Object.fromEntries(inputs), wanted);
      })
      .join("");
  }
}

test("the action ends with the command's status, and writes the summary", () => {
  const runner = new Runner();
  runner.action({ args: "run reference\n--only 'dotween.curve/Linear'" });
  assert.match(runner.read("GITHUB_STEP_SUMMARY"), /^ {4}PASS/m);
  assert.match(runner.read("GITHUB_OUTPUT"), /^hash=[0-9a-f]{64}$/m);
  runner.action({ args: "run reference --only dotween.tween --strict" }, 1);
  runner.action({ args: "run 'reference" }, 2);
});

test("a long summary keeps its ends, and says what was cut", () => {
  const runner = new Runner();
  writeFileSync(join(runner.workspace, "easecheck"), "#!/bin/sh\nseq 300000\n", { mode: 0o755 });
  const environment = { INPUT_ARGS: "run", PATH: `${runner.workspace}:${process.env.PATH}` };
  runner.shell(action.runs.steps.at(-1).run, 0, environment);
  const summary = runner.read("GITHUB_STEP_SUMMARY");
  assert.ok(summary.length < 1 << 20);
  assert.ok(summary.startsWith("    1\n") && summary.endsWith("    300000\n"));
  const [, before, cut, after] = summary.match(/(\d+)\n\nCut .*: (\d+) lines.*\n\n {4}(\d+)/) ?? [];
  assert.equal(Number(after) - Number(before) - 1, Number(cut));
});

test("the action's input stays text", () => {
  const runner = new Runner();
  assert.match(runner.action({ args: 'run "$(touch made); *.jsonl"' }, 2), /\$\(touch made\); \*\.jsonl/);
  assert.ok(!existsSync(join(runner.workspace, "made")));
});

test("gate.yml unpacks the archive, and the gate takes its arguments", () => {
  const runner = new Runner();
  const job = load("examples/ci/gate.yml").jobs.gate;
  const { archive } = job.steps.at(-1).with;
  const version = run([join(build, "bin/easecheck"), "--version"]).trim();
  assert.ok(archive.startsWith(`${version.replace(" ", "-")}-linux-`));
  mkdirSync(join(runner.temporary, "top"));
  symlinkSync(join(build, "bin"), join(runner.temporary, "top/bin"));
  run(["tar", "-czf", join(runner.workspace, archive), "-C", runner.temporary, "top"]);
  // The gate's own tests put a checkout through the same step.
  assert.match(runner.job(job, 2), /^easecheck: .*checkout/m);
});

test("no pull request builds easecheck once the default branch has", () => {
  for (const name of ["gate", "diff"]) {
    const { on, jobs } = load(`examples/ci/${name}.yml`);
    assert.match(jobs.archive.steps[0].uses, /^actions\/cache@/);
    assert.match(jobs.archive.steps.find((step) => step.run).if, /cache-hit != 'true'/);
    assert.ok(on.push);
    assert.match(jobs[name].if, /pull_request/);
  }
});

test("diff.yml compares the base with the head, and leaves its page", () => {
  const runner = new Runner();
  const job = load("examples/ci/diff.yml").jobs.diff;
  const inputs = job.steps.at(-2).with;
  const player = join(source, "tests/diff/player.py");
  inputs.args = inputs.args.replace(/runtime:(base|head)\S+/g, `'exec:python3 "${player}" $1'`);
  inputs.archive = "";
  const effect = join(runner.workspace, "base/Examples/Resources/a.efk");
  mkdirSync(join(effect, ".."), { recursive: true });
  writeFileSync(effect, 'SKFE0000{"head": {"y": 1}}');
  runner.job(job, 1);
  assert.match(runner.read("GITHUB_STEP_SUMMARY"), /a\.efk\n +node 1\.2, position/);
  assert.ok(existsSync(join(runner.workspace, job.steps.at(-1).with.path)));
});

test("vectors.yml passes until a curve moves", () => {
  const runner = new Runner();
  const job = load("examples/ci/vectors.yml").jobs.vectors;
  const curves = join(runner.workspace, "easecheck.curves");
  writeFileSync(curves, "curve EaseInSixth = 70\n  t^6\n");
  runner.action({ args: "vectors generate vectors --extend easecheck.curves" });
  assert.match(runner.shell("easecheck vectors diff vectors vectors", 0), /no change/);
  edit(curves, "t^6", "t^7");
  assert.match(runner.job(job, 1), /effekseer.curve\/EaseInSixth/);
});

test("conformance.yml merges its shards, and misses a lost one", () => {
  const runner = new Runner();
  const { jobs } = load("examples/ci/conformance.yml");
  copyFileSync(join(source, "examples/cpp/curves.cpp"), join(runner.workspace, "curves.cpp"));
  copyFileSync(join(source, "examples/few-curves.json"), join(runner.workspace, "waivers.json"));
  assert.match(runner.job(jobs.run), /^PASS/m);
  jobs.sweep.steps[2].with.args += " --from 0.9 --only dotween.curve/InQuad";
  for (const shard of jobs.sweep.strategy.matrix.shard) runner.job(jobs.sweep, 0, { "matrix.shard": shard });
  assert.match(runner.job(jobs.merge), /^PASS/m);
  rmSync(join(runner.workspace, "shard-2.json"));
  runner.job(jobs.merge, 2);
});
