// Text that comes by input and composition events. A browser tells of the same text several times,
// each in its own order, and this lets every character through once.

import { BACKSPACE, Composition } from "./composition.js";

/** What a dead key leaves if it joins no letter. Quotes are left out: words have them. */
const LOOSE_ACCENTS = /[\^`~¨¯´¸°ˆ-˝]|(?<!\p{L})\p{M}/gu;

const COMPOSING_TYPES = ["insertCompositionText", "insertFromComposition"];

/** @param {string} text */
export function withoutLooseAccents(text) {
  return text.replace(LOOSE_ACCENTS, "");
}

export class Typing {
  #type;
  #composition = new Composition();
  #composing = false;
  #muted = false;
  /** Text that has been typed, and that an input event may yet repeat. */
  #echo = "";
  /** @type {string | undefined} what the last `beforeinput` said, which its `input` says again */
  #foretold;
  #lastInput = "";

  /** @param {(text: string) => void} type */
  constructor(type) {
    this.#type = type;
  }

  get composing() {
    return this.#composing;
  }

  /**
   * A key has gone down or come up, so what follows is no repeat of what went before.
   * @param {string} echo what that key has typed by itself
   * @param {boolean} muted whether it must type nothing
   */
  onKey(echo = "", muted = false) {
    this.#echo = echo;
    this.#muted = muted;
    this.#foretold = undefined;
    if (echo && !this.#composing) this.#composition.counted = "";
  }

  /** @param {CompositionEvent} event */
  onComposition({ type, data }) {
    this.#composing = type !== "compositionend";
    if (type === "compositionstart") {
      this.#composition.counted = "";
      this.#echo = this.#lastInput = "";
    } else if (this.#composing) {
      this.#revise(data, false);
    } else if (data) {
      this.#revise(data, true);
      if (data !== this.#lastInput) this.#echo = data;
    } else {
      // Some input methods end with nothing, and then insert their text as if it were new.
      this.#echo = this.#composition.counted;
    }
  }

  /** @param {InputEvent} event */
  onInput({ type, inputType, data, isComposing }) {
    const deleting = inputType === "deleteContentBackward";
    const composed = COMPOSING_TYPES.includes(inputType);
    if (!deleting && !composed && inputType && inputType !== "insertText") return;
    const text = deleting ? BACKSPACE : (data ?? "");
    const foretold = type === "input" && text === this.#foretold;
    this.#foretold = type === "beforeinput" ? text : undefined;
    if (foretold) return;

    this.#lastInput = text;
    if (!deleting && (composed || isComposing || this.#composing)) {
      this.#revise(text, false);
    } else if (text) {
      this.#composition.counted = deleting ? this.#composition.counted.slice(0, -1) : "";
      this.#offer(text);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isFinal
   */
  #revise(text, isFinal) {
    const typed = withoutLooseAccents(this.#composition.revise(text, isFinal));
    if (typed) this.#offer(typed);
  }

  /** @param {string} text */
  #offer(text) {
    if (text === this.#echo) this.#echo = "";
    else if (!this.#muted) this.#type(text);
  }
}
