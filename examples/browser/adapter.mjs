// An adapter for the CSS easing of a real browser, which it starts headless on a page that it serves itself:
//   easecheck run 'exec:node examples/browser/adapter.mjs chromium' --record chromium.jsonl
// The argument is the browser's program. One with "firefox" in its name is started as Firefox.
import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const program = process.argv[2] ?? "chromium";
const name = execFileSync(program, ["--version"], { encoding: "utf8" }).trim();
const page = `<!doctype html><body><script>${readFileSync(new URL("page.js", import.meta.url))}</script>`;

// The page posts each reply, and the response to that is its next request.
const posts = new EventEmitter();
const server = createServer(async (request, response) => {
  if (request.method === "POST") posts.emit("post", await text(request), response);
  else response.setHeader("Content-Type", "text/html; charset=utf-8").end(page);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const address = `http://127.0.0.1:${port}/`;

const profile = mkdtempSync(join(tmpdir(), "easecheck-browser-"));
const isFirefox = /firefox/i.test(name);
// Firefox has no switch for its background requests. Offline, it reaches nothing but this machine.
if (isFirefox) writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);\n');
const options = isFirefox
  ? ["--offline", "--no-remote", "--profile", profile]
  : [
      ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
      ...["--disable-component-update", "--disable-sync", `--user-data-dir=${profile}`],
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ];
const browser = spawn(program, ["--headless", ...options, address], { stdio: "ignore" });

let [, response] = await once(posts, "post");
for await (const line of createInterface({ input: process.stdin })) {
  response.end(line);
  const [body, next] = await once(posts, "post");
  response = next;
  const reply = JSON.parse(body);
  if (JSON.parse(line).op === "hello") reply.out.name = name;
  console.log(JSON.stringify(reply));
}
browser.kill();
await once(browser, "exit");
rmSync(profile, { recursive: true, maxRetries: 10 });
process.exit();
