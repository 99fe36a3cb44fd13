// The page's first script, written into it: `window.arcade` and the error screen must work even
// when nothing else can be downloaded.
{
  /** @type {Record<Failure, [title: string, advice: string]>} */
  const FAILURES = {
    download: ["The game did not finish downloading", "Check your connection, then try again."],
    unsupported: [
      "This browser cannot run the game",
      "It needs WebAssembly, in a recent Chrome, Edge, Firefox or Safari.",
    ],
    crash: [
      "The game has crashed",
      "That is our fault, not yours. If you report it, please copy these details.",
    ],
  };

  let failed = false;
  const failure = new EventTarget();
  const element = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * Asks the game, unless it has not started, or fails before it can answer.
   * @param {string} topic
   * @param {() => unknown} otherwise
   */
  const ask = (topic, otherwise) =>
    new Promise((resolve) => {
      const giveUp = () => resolve(otherwise());
      if (failed || !window.arcadePage.ask) return giveUp();
      failure.addEventListener("fail", giveUp);
      window.arcadePage.ask(topic).then((answer) => {
        failure.removeEventListener("fail", giveUp);
        resolve(answer);
      });
    });

  window.arcade = Object.freeze({
    state: () => ask("state", () => ({ screen: failed ? "error" : "loading" })),
    replay: () => ask("replay", () => null),
  });

  window.arcadePage = {
    hasFailed: () => failed,
    fail(kind, details) {
      if (failed) return;
      failed = true;
      failure.dispatchEvent(new Event("fail"));
      [element("error-title").textContent, element("error-advice").textContent] = FAILURES[kind];
      element("error-details").textContent = details;
      element("picture").inert = true;
      element("error").hidden = false;
      element("retry").onclick = () => location.reload();
      element("retry").focus();
    },
  };
}
