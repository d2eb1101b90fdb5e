// The language that the core will most likely choose, known before the core is there.

/**
 * @param {string} link
 * @param {string} [chosen] What the reader chose on an earlier visit.
 */
export function likelyLanguage(link, chosen = "") {
  const asked = new URLSearchParams(link.split("?")[1]).get("lang") ?? "";
  const codes = [asked, chosen, ...navigator.languages].map((tag) => tag.split(/[-_]/)[0].toLowerCase());
  return codes.find((code) => ["en", "sk", "hr"].includes(code)) ?? "en";
}
