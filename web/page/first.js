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
      "That is our fault, not yours. Your saves are safe. If you report it, please copy these details.",
    ],
  };

  const REPLAY_ADVICE = " The replay lets us see it happen.";

  let failed = false;
  /** @type {string | null} the replay that led to a crash */
  let wreck = null;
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

  const copyDetails = () => {
    const details = element("error-details");
    getSelection()?.selectAllChildren(details);
    // A frame on another site may forbid the clipboard. The selection is then there to copy.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(details.textContent ?? ""))
      .then(
        () => "Copied",
        () => (document.execCommand("copy") ? "Copied" : "Selected"),
      )
      .then((label) => {
        element("copy").textContent = label;
      });
  };

  const saveReplay = () => {
    const href = URL.createObjectURL(new Blob([wreck ?? ""], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: "crash.replay" }).click();
  };

  /** The game is not there to know a pad's layout, so any face button presses and any way moves. */
  const steerByPad = () => {
    const buttons = [...element("error").querySelectorAll("button")].filter((b) => !b.hidden);
    const isFace = (/** @type {number} */ index) => index < 4 || index === 9;
    /** @type {{press: boolean, move: boolean}} a button that is down already does not count */
    let before = { press: true, move: true };
    const poll = () => {
      const pads = [...(navigator.getGamepads?.() ?? [])].flatMap((pad) => pad ?? []);
      const down = pads.flatMap((pad) => pad.buttons.flatMap((b, n) => (b.pressed ? n : [])));
      const leaning = pads.some((pad) => pad.axes.slice(0, 2).some((axis) => Math.abs(axis) > 0.5));
      const now = { press: down.some(isFace), move: leaning || down.some((n) => n >= 12) };
      const active = /** @type {HTMLButtonElement} */ (document.activeElement);
      const focus = Math.max(0, buttons.indexOf(active));
      if (now.move && !before.move) buttons[(focus + 1) % buttons.length].focus();
      if (now.press && !before.press) buttons[focus].click();
      before = now;
      requestAnimationFrame(poll);
    };
    try {
      poll();
    } catch {
      // This frame forbids pads.
    }
  };

  window.arcade = Object.freeze({
    state: () => ask("state", () => ({ screen: failed ? "error" : "loading" })),
    replay: () => ask("replay", () => wreck),
  });

  window.arcadePage = {
    hasFailed: () => failed,
    fail(kind, details, replay) {
      if (failed) return;
      failed = true;
      wreck = replay || null;
      failure.dispatchEvent(new Event("fail"));
      [element("error-title").textContent, element("error-advice").textContent] = FAILURES[kind];
      element("error-details").textContent = details;
      element("picture").inert = true;
      element("error").hidden = false;
      element("retry").onclick = () => location.reload();
      element("copy").hidden = !details;
      element("copy").onclick = copyDetails;
      element("save-replay").hidden = !wreck;
      element("save-replay").onclick = saveReplay;
      if (wreck) element("error-advice").append(REPLAY_ADVICE);
      // Retrying a game that cannot start would lead back here for ever.
      element("home").hidden = !location.hash || kind === "unsupported";
      element("home").onclick = () => location.assign(location.pathname + location.search);
      // Someone who was typing is about to press Space, which must not clear the details away.
      element(kind === "crash" ? "error-details" : "retry").focus();
      window.addEventListener("hashchange", () => location.reload());
      steerByPad();
    },
  };
}
