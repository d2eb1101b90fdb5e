// Tells a file of this build from one that is cut short, or left in a cache from another.

/**
 * FNV-1a, since a page on plain HTTP is not given the browser's digests. Scopes in the store are named by it too.
 * @param {Uint8Array | string} content
 */
export function checksum(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let sum = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) sum = Math.imul(sum ^ bytes[index], 0x01000193);
  return (sum >>> 0).toString(36);
}
