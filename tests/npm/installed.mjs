// The packed file that EASECHECK_PACKAGE names, installed in a project outside the checkout.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyExample, run, source } from "../packaging/support.mjs";

export const packed = process.env.EASECHECK_PACKAGE;
export const project = copyExample("vitest");
export const installed = join(project, "node_modules/easecheck");

writeFileSync(join(project, "package.json"), '{"type": "module"}');
// Vite looks up "localhost" as it starts, and a root from debootstrap has no /etc/hosts.
writeFileSync(join(project, "vitest.config.js"), 'export default { server: { host: "127.0.0.1" } };');
const tools = ["vitest", "esbuild"].map((name) => join(source, "node_modules", name));
run(["npm", "install", "--offline", "--ignore-scripts", "--no-audit", packed, ...tools], { cwd: project });
