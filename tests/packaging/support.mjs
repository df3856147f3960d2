// What the tests of the shipped forms share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const source = fileURLToPath(new URL("../..", import.meta.url)).slice(0, -1);
export const build = process.env.EASECHECK_BUILD ?? join(source, "build");

const temporary = mkdtempSync(join(tmpdir(), "easecheck."));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));

/** @type {() => string} A new folder outside the checkout, with a space and Japanese in its name. */
export const scratch = () => mkdtempSync(join(temporary, "試験 folder."));

/**
 * Runs a command, demands its exit status, and gives all that it printed.
 * @param {string[]} command
 * @param {{status?: number, cwd?: string, env?: Record<string, string>}} options
 * @returns {string}
 */
export function run([program, ...words], { status = 0, cwd, env } = {}) {
  const environment = { ...process.env, NO_COLOR: "1", NODE_TEST_CONTEXT: undefined, ...env };
  const ended = spawnSync(program, words, { cwd, env: environment, encoding: "utf8", maxBuffer: 1 << 26 });
  assert.ifError(ended.error);
  const text = ended.stdout + ended.stderr;
  assert.equal(ended.status, status, `${program} ${words.join(" ")}\n${text}`);
  return text;
}

/** @type {(name: string) => string} A copy of a folder of examples/. */
export function copyExample(name) {
  const folder = scratch();
  cpSync(join(source, "examples", name), folder, { recursive: true });
  return folder;
}

/** @type {(path: string, before: string, after: string) => void} */
export function edit(path, before, after) {
  const text = readFileSync(path, "utf8");
  assert.ok(text.includes(before), `${path} lacks ${before}`);
  writeFileSync(path, text.replace(before, after));
}

/** @type {(page: string, language: string) => string[]} The fenced blocks of a page in one language. */
export function blocksOf(page, language) {
  const text = readFileSync(join(source, page), "utf8");
  const blocks = [...text.matchAll(new RegExp("^```" + language + "\\n(.*?)^```$", "gms"))];
  assert.notEqual(blocks.length, 0, `${page} has no ${language}`);
  return blocks.map((match) => match[1]);
}
