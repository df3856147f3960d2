// A bundle is one strict ES module. This gives each file in it back what it had as a module of its own.
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

/** What esbuild is told to write for the names that say where a module lies. */
export const PLACEHOLDERS = {
  "import.meta": "__easecheck_place",
  __filename: "__easecheck_place.filename",
  __dirname: "__easecheck_place.dirname",
};

/**
 * CommonJS is left to Node.js, which does not make it strict. The bundled copy serves if it requires something
 * that only a bundler can find or read.
 */
const AS_WRITTEN = `const __easecheck_as_written = (file, wrap) => (body) => {
  let load = () => {
    try {
      return require(file);
    } catch (error) {
      if (!(error instanceof SyntaxError) && !/^(MODULE_NOT_FOUND|ERR_REQUIRE_)/.test(error?.code)) throw error;
      return (load = wrap(body))();
    }
  };
  return () => load();
};`;

/**
 * @param {string} bundle As esbuild wrote it: a comment with its path stands above the code of each file.
 * @param {string} entry
 */
export function unbundled(bundle, entry) {
  /** @type {Map<string, string>} The variable that holds the place of each file. */
  const places = new Map();
  let file = entry;
  const lines = bundle.split("\n").map((line) => {
    const named = /^\/\/ (.+\.\w+)$/.exec(line)?.[1];
    if (named !== undefined && existsSync(named)) file = path.resolve(named);
    if (/\.c?js$/i.test(file)) {
      const wrapper = `__easecheck_as_written(${JSON.stringify(file)}, __commonJS)(`;
      line = line.replace(/(?<=^var \S+ = )__commonJS\(/, () => wrapper);
    }
    return line.replaceAll("__easecheck_place", (name) => {
      if (!places.has(file)) places.set(file, `${name}${places.size}`);
      return String(places.get(file));
    });
  });
  const declarations = [...places].map(([filename, name]) => {
    const place = { url: pathToFileURL(filename).href, filename, dirname: path.dirname(filename), env: {} };
    return `const ${name} = ${JSON.stringify(place)};`;
  });
  const require = `const require = (await import("node:module")).createRequire(${JSON.stringify(entry)});`;
  return [
    require,
    AS_WRITTEN,
    ...declarations,
    ...lines.filter((line, i) => i > 0 || !line.startsWith("#!")),
  ].join("\n");
}
