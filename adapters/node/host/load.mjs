// Loads a module as its author's toolchain would.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createRequire, Module } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { UsageError } from "./protocol.mjs";
import { PLACEHOLDERS, unbundled } from "./unbundling.mjs";

/**
 * @param {string} module A file, a folder, or a package that is installed for the current folder.
 * @returns {Promise<Record<string, unknown>>} Its exports.
 */
export async function load(module) {
  const entry = existsSync(module) ? path.resolve(module) : module;
  let direct = "";
  if (!/\.([cm]?ts|[jt]sx)$/i.test(entry)) {
    try {
      return await importDirectly(entry);
    } catch (error) {
      // A build for browsers may need nothing of them but their name for the global object.
      if (String(error) === "ReferenceError: self is not defined")
        Object.assign(globalThis, { self: globalThis });
      // JavaScript that is written for a bundler has imports that Node.js does not resolve.
      direct = `\nNode.js alone said: ${String(error).split("\n")[0]}`;
    }
  }
  try {
    return await import(`data:text/javascript;base64,${Buffer.from(bundle(entry)).toString("base64")}`);
  } catch (error) {
    const reason = error instanceof UsageError ? error.message : String(error).replace(/data:\S+/g, module);
    throw new UsageError(`cannot load ${module}: ${reason}${direct}`);
  }
}

/**
 * `import()` as a file in this folder would have it. Node.js 18 has no public way to resolve from elsewhere.
 * @type {(folder: string, specifier: string) => Promise<Record<string, unknown>>}
 */
function importFrom(folder, specifier) {
  const file = path.join(folder, "_.cjs");
  const importer = /** @type {any} */ (new Module(file));
  importer._compile("module.exports = (specifier) => import(specifier);", file);
  return importer.exports(specifier);
}

/**
 * A package may have one build for `import` and another for `require`. The second serves only where there is no
 * first: for a path without an extension, a folder, or a package that exports nothing to `import`.
 * @type {(entry: string) => Promise<Record<string, unknown>>}
 */
async function importDirectly(entry) {
  const manifest = path.join(entry, "package.json");
  const isPath = path.isAbsolute(entry);
  const own = isPath && existsSync(manifest) ? createRequire(manifest)(manifest) : {};
  try {
    // A package that has `exports` can import itself by its name.
    if (own.exports && own.name) return await importFrom(entry, own.name);
    if (!isPath) return await importFrom(process.cwd(), entry);
  } catch (error) {
    const { code = "", message = "" } = Object(error);
    const isUnresolved = /^ERR_(MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|PACKAGE_PATH_NOT_EXPORTED)$/.test(
      code,
    );
    if (!isUnresolved || !message.includes("_.cjs")) throw error;
  }
  return import(pathToFileURL(createRequire(path.resolve("_")).resolve(entry)).href);
}

/** @type {(folder: string) => string[]} */
const ancestors = (folder) =>
  folder === path.dirname(folder) ? [folder] : [folder, ...ancestors(path.dirname(folder))];

/**
 * One ES module that holds the entry and all that it imports.
 * @param {string} entry
 */
function bundle(entry) {
  const file = path.resolve(entry);
  const folders = ancestors(file);
  // As under `npm run`, a project's own esbuild comes first: it knows the syntax that the project uses.
  // Its package for this platform holds the program itself; that in .bin may be a script, which Windows cannot run.
  const own = path.join(
    "@esbuild",
    `${process.platform}-${process.arch}`,
    process.platform === "win32" ? "" : "bin",
  );
  const tools = [...folders, ...ancestors(fileURLToPath(import.meta.url))].flatMap((folder) =>
    [own, path.join(".pnpm", "node_modules", own), ".bin"].map((below) =>
      path.join(folder, "node_modules", below),
    ),
  );
  const options = [
    ...["--bundle", "--format=esm", "--platform=node", `--target=node${process.versions.node}`],
    ...["--log-level=error", "--color=false", "--loader:.css=empty", "--keep-names"],
    ...Object.entries(PLACEHOLDERS).map(([name, placeholder]) => `--define:${name}=${placeholder}`),
    ...aliasConfig(folders).map((config) => `--tsconfig=${config}`),
  ];
  try {
    const text = execFileSync("esbuild", [entry, ...options], {
      env: { ...process.env, PATH: [...tools, process.env.PATH].join(path.delimiter) },
      stdio: "pipe",
      maxBuffer: 256 << 20,
    });
    return unbundled(String(text), file);
  } catch (error) {
    const { code, stderr } = /** @type {{code?: string, stderr?: Buffer}} */ (error);
    if (code === "ENOENT")
      throw new UsageError(
        "this needs esbuild: npm install --save-dev esbuild, or on Debian apt install esbuild",
      );
    // What follows the diagnostics is the stack of esbuild's own launcher.
    throw new UsageError(
      String(stderr || error)
        .split(/\n\d+ errors?\n|\nnode:/)[0]
        .trim(),
    );
  }
}

/**
 * Vite's templates keep the path aliases in a file that tsconfig.json only refers to. esbuild does not
 * follow such references.
 * @param {string[]} folders From the module up to the root.
 * @returns {string[]} That file, or none.
 */
function aliasConfig(folders) {
  const folder = folders.find((candidate) => existsSync(path.join(candidate, "tsconfig.json")));
  if (folder === undefined) return [];
  /** @type {(name: string, key: string) => boolean} */
  const mentions = (name, key) => readFileSync(path.join(folder, name), "utf8").includes(`"${key}"`);
  if (!mentions("tsconfig.json", "references") || mentions("tsconfig.json", "paths")) return [];
  return readdirSync(folder)
    .filter((name) => /^tsconfig\..+\.json$/.test(name) && mentions(name, "paths"))
    .sort()
    .slice(0, 1)
    .map((name) => path.join(folder, name));
}
