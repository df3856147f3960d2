// survey.mjs EASECHECK              installs the packages below in a temporary folder, checks them, and rewrites the
//                                   tables of docs/libraries.md
// survey.mjs EASECHECK NAME=TARGET  prints the same tables for other targets
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const PACKAGES = {
  gsap: "gsap@3.15.1",
  animejs: "animejs@5.0.1",
  motion: "motion@15.1.0",
  popmotion: "popmotion@11.0.5",
  eases: "eases@1.0.8",
  "svelte/easing": "svelte@5.65.0",
  "d3-ease": "d3-ease@3.0.2",
  "bezier-easing": "bezier-easing@3.2.0",
  "@react-spring/web": "@react-spring/web@10.1.2",
  "easing-utils": "easing-utils@1.0.0",
};

/** The differences that are mistakes and no choices, each with what the library's source shows. */
const FAULTS = JSON.parse(readFileSync(new URL("faults.json", import.meta.url), "utf8"));

const [program, ...named] = process.argv.slice(2);
const folder = mkdtempSync(path.join(tmpdir(), "easecheck-libraries-"));

function check(target, reference) {
  const file = path.join(folder, "report.json");
  rmSync(file, { force: true });
  const cwd = named.length > 0 ? "." : folder;
  spawnSync(path.resolve(program), ["run", target, "--reference", reference, "--json", file], { cwd });
  const { targets, failures } = JSON.parse(readFileSync(file, "utf8"));
  if (targets[0].error) throw new Error(targets[0].error);
  // The first failure of a check is its worst. A broken law only repeats what is wrong with its curve.
  const worst = failures.filter(
    ({ check }, i) => check !== failures[i - 1]?.check && !check.startsWith("law."),
  );
  return { ...targets[0], reference, failures: worst };
}

function survey(name, target) {
  const result = check(target, "penner");
  const better = /--reference (\w+)/.exec(result.better_table ?? "")?.[1];
  return { ...(better ? check(target, better) : result), library: name };
}

const figure = (value) => (typeof value === "number" ? Number(value.toPrecision(5)) : JSON.stringify(value));
const cell = (text) => String(text).replace(/[|*]/g, "\\$&");
const table = (head, rows) =>
  [
    `| ${head.join(" | ")} |`,
    `|${"---|".repeat(head.length)}`,
    ...rows.map((row) => `| ${row.map(cell).join(" | ")} |`),
  ].join("\n");
const shortName = (check) => check.replace(/^\w+\.curve\//, "");

function witness({ check, in: input, actual, expected, message }) {
  if (!actual?.value) return `${shortName(check)}: ${message}`;
  const settings = Object.entries(input).filter(([key]) => key !== "t" && key !== "ease");
  const given = settings.map(([key, value]) => `${key} ${figure(value)}`).join(", ");
  const call = `${shortName(check)}(${Number(input.t[0].toPrecision(8))})${given && ` with ${given}`}`;
  return `${call} is ${figure(actual.value[0])}, not ${figure(expected.value[0])}`;
}

function summary({ library, reference, checks }) {
  const judged = checks.filter(({ outcome }) => outcome === "passed" || outcome === "failed");
  const curves = judged.filter(({ check }) => check.startsWith(`${reference}.curve/`));
  const functions = new Map();
  for (const { check, outcome } of judged) {
    const name = /^css\.(\w+)/.exec(check)?.[1];
    if (name) functions.set(name, functions.get(name) || outcome === "failed");
  }
  const conforming = curves.filter(({ outcome }) => outcome === "passed").length;
  return [
    library,
    conforming > 0 ? `\`${reference}\`` : "",
    curves.length > 0 ? `${conforming} of ${curves.length}` : "",
    [...functions].map(([name, fails]) => `\`${name}\` ${fails ? "differs" : "conforms"}`).join(", "),
  ];
}

function faults({ library, failures }) {
  return Object.entries(FAULTS[library.split(" ")[0]] ?? {}).map(([check, source]) => {
    const failure = failures.find((each) => each.check === check);
    if (!failure) throw new Error(`${library} no longer fails ${check}: remove it from faults.json`);
    return [library, source, witness(failure)];
  });
}

function differences({ library, failures }) {
  const causes = new Map();
  for (const failure of failures) {
    const cause = failure.diagnosis ?? "(none found)";
    causes.set(cause, [...(causes.get(cause) ?? []), failure]);
  }
  return [...causes].map(([cause, all]) => [
    library,
    all.map(({ check }) => shortName(check)).join(", "),
    cause,
    witness(all[0]),
  ]);
}

const tablesOf = (results) => ({
  summary: table(
    ["Library", "Nearest reference", "Curves that conform", "CSS functions"],
    results.map(summary),
  ),
  faults: table(["Library", "In its source", "Witness"], results.flatMap(faults)),
  differences: table(["Library", "Checks", "Cause", "Witness"], results.flatMap(differences)),
});

function rewritePage() {
  const options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", folder, ...options, ...Object.values(PACKAGES)], {
    stdio: "inherit",
  });
  const results = Object.entries(PACKAGES).map(([name, pinned]) =>
    survey(`${name} ${pinned.split("@").at(-1)}`, `node:${name}`),
  );
  const tables = tablesOf(results);
  const page = new URL("../../docs/libraries.md", import.meta.url);
  const text = readFileSync(page, "utf8");
  writeFileSync(
    page,
    text.replace(
      /<!-- (\w+) -->.*?<!-- end -->/gs,
      (_, name) => `<!-- ${name} -->\n${tables[name]}\n<!-- end -->`,
    ),
  );
}

try {
  if (named.length === 0) rewritePage();
  else
    console.log(Object.values(tablesOf(named.map((pair) => survey(...pair.split(/=(.*)/s))))).join("\n\n"));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
