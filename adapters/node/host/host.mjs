// The way into this host, for its own process and for a test that has the port in its process.

/**
 * What the launcher tells the host.
 * @type {{spellings: string[][], exports: Record<string, string[]>}} The usual names of each ordinal, and the
 *   ops of each family that an export may answer.
 */
export const TOLD = { spellings: [], exports: {} };

/**
 * The other modules make their tables of TOLD as they load.
 * @param {typeof TOLD} told
 */
export async function loadHost(told) {
  Object.assign(TOLD, told);
  const { ordinalOf } = await import("./spelling.mjs");
  return { ...(await import("./port.mjs")), ...(await import("./protocol.mjs")), ordinalOf };
}
