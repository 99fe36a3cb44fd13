// Keys as buttons, by `code`, and as text. Unlike SDL's, the DOM's events mark a held key's repeats.

import { BACKSPACE } from "./composition.js";
import { makeEditable } from "./editable.js";
import { IS_APPLE } from "./platform.js";
import { Typing, withoutLooseAccents } from "./typing.js";

/** Keys that the game uses and that would otherwise scroll the page or leave it. */
const COMMAND_KEYS = /^(Arrow.*|Enter|Backspace|Page.*|Home|End)$/;
const MODIFIER_KEYS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;
const NAMED_KEYS = /^[A-Z][A-Za-z\d]+$/;

/** The `keyCode` of a key that an input method has taken, whose text comes by other events. */
const TAKEN = 229;

/** Tab is next to Q. So soon after a letter it is a slip, and must not take the focus away. */
const TYPING_MILLISECONDS = 2000;

/** Longer than a keystroke, and shorter than macOS's least delay before a key repeats. */
const HOLD_MILLISECONDS = 200;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {() => boolean} hasStopped once it has, keys belong to the page again
 */
export function listenToKeys(canvas, send, hasStopped) {
  // game/host/browser.py tells SDL to listen here, where no key ever goes.
  const decoy = Object.assign(document.createElement("div"), { id: "sdl-keyboard", hidden: true });
  document.body.append(decoy);

  const editable = makeEditable(canvas);
  let typedAt = -Infinity;
  let lastKeyWasDead = false;
  let followsDeadKey = false;
  /** A letter after a dead key, kept back in case the browser has more to say about it. */
  let doubtful = "";

  /**
   * @param {string} code
   * @param {string} text
   */
  function press(code, text) {
    const [first = "", ...rest] = text.normalize().replace(/\p{Cc}/gu, "");
    if (first) typedAt = performance.now();
    if (code || first) send(["keydown", code, first]);
    for (const character of rest) send(["keydown", "", character]);
  }

  const typing = new Typing((text) => {
    if (text === BACKSPACE) {
      press("Backspace", "");
      send(["keyup", "Backspace"]);
    } else {
      press("", followsDeadKey || lastKeyWasDead ? withoutLooseAccents(text) : text);
    }
    doubtful = "";
  });

  function finishLastKey() {
    press("", doubtful);
    doubtful = "";
    typing.onKey();
  }

  window.addEventListener("keydown", (event) => {
    if (hasStopped()) return;
    finishLastKey();
    if (isShortcut(event)) return typing.onKey("", true);

    const code = codeOf(event);
    const taken = event.isComposing || event.keyCode === TAKEN;
    const text = taken ? "" : textOf(event);
    followsDeadKey = lastKeyWasDead;
    if (!MODIFIER_KEYS.test(event.key)) lastKeyWasDead = event.key === "Dead";
    // Where ' is a dead key, Windows may say only "t" here, and then insert both ' and t.
    if (followsDeadKey && event.isTrusted && /^[a-z]$/i.test(text)) {
      doubtful = text;
      return press(code, "");
    }

    typing.onKey(code === "Backspace" ? BACKSPACE : text, event.repeat && !text);
    const slip = event.key === "Tab" && performance.now() - typedAt < TYPING_MILLISECONDS;
    if (text || slip || (!taken && COMMAND_KEYS.test(event.key))) event.preventDefault();
    if (event.repeat) return;
    // The game names keys by what they type, and what two keys made is the name of neither.
    press(code, followsDeadKey ? "" : text);
    if (followsDeadKey) press("", withoutLooseAccents(text));
  });
  window.addEventListener("keyup", (event) => {
    finishLastKey();
    send(["keyup", codeOf(event)]);
  });
  window.addEventListener("blur", finishLastKey);

  for (const type of /** @type {const} */ (["start", "update", "end"])) {
    window.addEventListener(`composition${type}`, (event) => {
      typing.onComposition(/** @type {CompositionEvent} */ (event));
    });
  }
  for (const type of ["beforeinput", "input"]) {
    window.addEventListener(type, (event) => event instanceof InputEvent && typing.onInput(event));
  }
  // Android would take up a word that was left there, and compose it all over again.
  for (const type of ["input", "compositionend"]) {
    window.addEventListener(type, () => typing.composing || editable.empty());
  }
  if (IS_APPLE) preventAccentMenu(editable);
}

/**
 * macOS offers accents for a letter that is held over anything editable.
 * @param {import("./editable.js").Editable} editable
 */
function preventAccentMenu(editable) {
  let timer = 0;
  /** @type {string | undefined} */
  let held;
  function release() {
    clearTimeout(timer);
    editable.allow(true);
  }
  window.addEventListener("keydown", (event) => {
    if (event.repeat) return;
    release();
    held = event.code;
    if (event.defaultPrevented && textOf(event)) {
      timer = window.setTimeout(() => editable.allow(false), HOLD_MILLISECONDS);
    }
  });
  window.addEventListener("keyup", (event) => event.code === held && release());
  window.addEventListener("blur", release);
}

/**
 * Android's keyboards give their keys a name but no place.
 * @param {KeyboardEvent} event
 */
function codeOf({ code, key }) {
  return code || (COMMAND_KEYS.test(key) ? key : "");
}

/** @param {KeyboardEvent} event */
function textOf({ key }) {
  return NAMED_KEYS.test(key) ? "" : key;
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  const { altKey, ctrlKey, metaKey } = event;
  if (metaKey || (ctrlKey && !altKey && !event.getModifierState("AltGraph"))) return true;
  if (!altKey) return false;
  const text = textOf(event);
  const composes = event.key === "Dead" || event.isComposing || event.keyCode === TAKEN;
  if (IS_APPLE) return ctrlKey || !(text || composes);
  if (composes || event.getModifierState("AltGraph")) return false;
  // Windows takes Ctrl and Alt for AltGr. Either way, a key that types is not its plain self.
  if (ctrlKey) return /^[a-z\d ]?$/i.test(text);
  return !(event.code.startsWith("Key") && /^[À-ɏ]$/.test(text));
}
