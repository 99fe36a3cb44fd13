// Keeps the address in step with the game, so that Back and Forward do what people expect.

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
 * This page's address for someone else, who should not inherit the seed.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  const link = new URL(location.href);
  link.searchParams.delete("seed");
  link.hash = fragment;
  return link.href;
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
    const here = location.hash.slice(1);
    if (bound !== undefined) bound = fragment;
    else if (fragment === here) return;
    else if (here.startsWith(fragment) && history.state?.cameFrom === fragment) {
      // Pushing the outer screen again would make Back lead into the one that was just left.
      bound = fragment;
      giveUp = window.setTimeout(() => {
        history.replaceState(null, "");
        arrive();
      }, TRAVERSAL_MILLISECONDS);
      history.back();
    } else {
      const url = location.pathname + location.search + (fragment && `#${fragment}`);
      history.pushState({ cameFrom: here }, "", url);
    }
  }

  function arrive() {
    const fragment = bound ?? "";
    bound = undefined;
    clearTimeout(giveUp);
    show(fragment);
  }

  window.addEventListener("hashchange", () => (bound === undefined ? onNavigate() : arrive()));
  return show;
}
