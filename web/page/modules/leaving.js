// The game's last chance to save. No frame may follow, so Python is called from within the event.

/** @param {Surroundings} page */
export function watchLeaving(page) {
  function lastCall() {
    try {
      // What a crash left behind must not take the place of a sound save.
      if (!page.hasFailed()) window.arcadeBridge.last_call?.();
    } catch (error) {
      page.fail("crash", error instanceof Error ? error.message : String(error));
    }
  }
  // A phone may end a hidden page with no `pagehide`, and Safari may leave one without hiding it.
  document.addEventListener("visibilitychange", () => document.hidden && lastCall());
  window.addEventListener("pagehide", lastCall);
}
