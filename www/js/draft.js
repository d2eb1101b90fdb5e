// The lesson that is being built outlives a reload. It stays in its tab, so two tabs never overwrite each other.

const KEY = "kocka-draft";

export function keptDraft() {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    // A sandbox has no storage.
    return "";
  }
}

/** @param {string} link */
export function keepDraft(link) {
  try {
    sessionStorage.setItem(KEY, link);
  } catch {
    // The lesson's own address still holds it.
  }
}
