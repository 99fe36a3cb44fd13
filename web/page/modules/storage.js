// Saves, in localStorage. On itch.io every game shares it, so ours keeps to its prefix.

const PREFIX = "three-credits/";

/** @param {() => void} onChange called when another tab saves */
export function watchStorage(onChange) {
  window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && onChange());
  // A page that comes back from the history's cache has missed those events.
  window.addEventListener("pageshow", ({ persisted }) => persisted && onChange());
}

/** @param {string} key */
export function read(key) {
  return attempt(() => ({ text: localStorage.getItem(PREFIX + key) ?? undefined }));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  return attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    return {};
  });
}

/** @param {() => object} use */
function attempt(use) {
  try {
    return use();
  } catch (error) {
    const full = error instanceof Error && /quota/i.test(error.name);
    return { trouble: full ? "this browser's storage is full" : "this browser blocks storage" };
  }
}
