// Speaks the adapter protocol for a JavaScript or TypeScript port.
// Its arguments are MODULE[#EXPORT], the addon that maps a file, and the names to look for, as JSON.
import { loadHost } from "./host.mjs";

const { openPort, serve } = await loadHost(JSON.parse(process.argv[4]));
const send = process.stdout.write.bind(process.stdout);
// What the port prints is not a reply.
process.stdout.write = process.stderr.write.bind(process.stderr);
await serve(() => openPort(process.argv[2]), process.stdin, send);
// The port may have left a timer running.
process.exit();
