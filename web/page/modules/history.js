// Keeps the address in step with the game, so that Back and Forward do what people expect.

/** Marks an entry that has the launcher just before it. */
const FROM_LAUNCHER = "from the launcher";

const TRAVERSAL_MILLISECONDS = 1000;

/** @returns {[fragment: string, seed: string]} */
export function address() {
  let fragment = location.hash.slice(1);
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // A stray percent sign: the game will say that nothing is at this address.
  }
  return [fragment, new URLSearchParams(location.search).get("seed") ?? ""];
}

/**
 * Gives the function that the game calls when it has moved by itself.
 * @param {() => void} onNavigate called when the player has changed the address
 */
export function followAddress(onNavigate) {
  /** @type {string | undefined} while we are going back, where the game has got to meanwhile */
  let bound;
  let giveUp = 0;

  /** @param {string} fragment */
  function show(fragment) {
    if (bound !== undefined) bound = fragment;
    else if (fragment === location.hash.slice(1)) return;
    else if (!fragment && history.state === FROM_LAUNCHER) {
      // Pushing the launcher again would make Back lead into the game that was just left.
      bound = fragment;
      giveUp = window.setTimeout(arrive, TRAVERSAL_MILLISECONDS);
      history.back();
    } else {
      const url = location.pathname + location.search + (fragment && `#${fragment}`);
      history.pushState(location.hash ? null : FROM_LAUNCHER, "", url);
    }
  }

  function arrive() {
    const fragment = bound ?? "";
    bound = undefined;
    clearTimeout(giveUp);
    if (location.hash) history.replaceState(null, "");
    show(fragment);
  }

  window.addEventListener("hashchange", () => (bound === undefined ? onNavigate() : arrive()));
  return show;
}
