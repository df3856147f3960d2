// What `cmake --install` leaves, after it has been moved.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { checkSampleProject } from "./sample.mjs";
import { blocksOf, build, run, scratch, source } from "./support.mjs";

const cwd = scratch();
const prefix = join(cwd, "moved");
run(["cmake", "--install", build, "--prefix", join(cwd, "first")]);
renameSync(join(cwd, "first"), prefix);
const easecheck = join(prefix, "bin/easecheck");

test("nothing in it points back to the checkout", () => {
  assert.equal(run(["find", prefix, "-type", "l"]), "");
  // Only the start of a path counts, since a checkout at /src is also spelt inside reference/src/.
  const pattern = String.raw`(^|[^\w.]|-[IL])(\Q${source}\E|\Q${build}\E)\b`;
  run(["grep", "-rIl", "--perl-regexp", pattern, prefix], { status: 1 });
});

/** @type {(page: string) => string} */
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```$/gms, "");

/** @type {(page: string) => string[]} As GitHub makes them of the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link of the manual resolves", () => {
  const manual = join(prefix, "share/doc/easecheck");
  const pages = readdirSync(manual, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".md"),
  );
  assert.ok(pages.includes("docs/gate.md"));
  const broken = pages.flatMap((name) => {
    const page = join(manual, name);
    const links = proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
    return [...links]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => name + link);
  });
  assert.deepEqual(broken, []);
});

test("the program finds its vectors and hosts", () => {
  assert.match(run([easecheck, "vectors", "check"], { cwd }), /moved\/share\/easecheck\/vectors match/);
  assert.ok(existsSync(join(prefix, "share/easecheck/include/nlohmann/json.hpp")));
  const port = join(prefix, "share/doc/easecheck/examples/tween-runner/runner.mjs");
  assert.match(run([easecheck, "run", `node:${port}`], { cwd }), /^PASS/m);
});

test("the sample project works by find_package", () => checkSampleProject(`-DCMAKE_PREFIX_PATH=${prefix}`));

test("the page on GoogleTest shows lines of files that are built", () => {
  const files = ["CMakeLists.txt", "curves_test.cpp", "properties_test.cpp"].map(
    (name) => `examples/googletest/${name}`,
  );
  const built = [...files, "tests/bridge/checks_test.cpp"].map((file) =>
    readFileSync(join(source, file), "utf8"),
  );
  const shown = ["cmake", "cpp"].flatMap((language) => blocksOf("docs/googletest.md", language));
  for (const line of shown.join("").split("\n")) {
    assert.ok(built.join("").includes(line.trim()), line);
  }
});

/** What bash offers for the last word. */
function offers(...words) {
  const script = `source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _easecheck; echo "\${COMPREPLY[@]}"`;
  const completion = join(prefix, "share/bash-completion/completions/easecheck");
  return run(["bash", "-c", script, "bash", completion, easecheck, ...words]).trim();
}

test("bash completes every command and option that the help lists", () => {
  const [, listed] = run([easecheck, "--help"]).split("Subcommands:");
  const commands = [...listed.matchAll(/^ {2}(\w+)/gm)].map((match) => match[1]);
  assert.equal(offers(""), commands.join(" "));
  for (const command of commands) {
    const options = [...run([easecheck, command, "--help"]).matchAll(/^ {2}(?:-\w,)?(--[\w-]+)/gm)];
    assert.equal(offers(command, "--"), options.map((match) => match[1]).join(" "));
  }
});

test("bash completes values, and leaves files to itself", () => {
  assert.equal(offers("vectors", "g"), "generate");
  assert.equal(offers("run", "--exact", "--release", "1.7"), "1.70");
  assert.equal(offers("run", "--release", "=", "1.7"), "1.70");
  assert.equal(offers("run", "--release", "="), "1.62 1.70 1.80");
  assert.equal(offers("run", "--only", "dotween.curve/OutEl"), "dotween.curve/OutElastic");
  assert.equal(offers("list", "--release", "1.70", "def"), "defects");
  assert.equal(offers("eval", "OutEl"), "OutElastic");
  assert.equal(offers("eval", "OutElastic", ""), "");
  assert.equal(offers("run", "--json", ""), "");
});
