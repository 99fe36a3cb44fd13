// Finds what is new in text that an input method is still working on.

/** Text that no later key will turn into something else, unlike an accent or a syllable. */
const SETTLED = /^[ -~À-ɏḀ-ỿ’]*[ \dA-Za-zÀ-ɏḀ-ỿ]$/u;

export const BACKSPACE = "\b";

export class Composition {
  /** As much of the text as has been typed already. */
  counted = "";

  /**
   * Gives what the change typed.
   * @param {string} text the whole composition as it now stands
   * @param {boolean} isFinal
   */
  revise(text, isFinal) {
    const [before, now] = [[...this.counted], [...text.normalize()]];
    const keepsAllButLast = now.join("").startsWith(before.slice(0, -1).join(""));
    if (keepsAllButLast && now.length === before.length - 1) {
      this.counted = now.join("");
      return BACKSPACE;
    }
    // A new last letter is the player's own accent. Other rewriting is a correction, not typing.
    const accented =
      keepsAllButLast && now.length === before.length && now.at(-1) !== before.at(-1);
    const added = now.slice(accented ? -1 : before.length).join("");
    if (!added || !(isFinal || SETTLED.test(added))) return "";
    this.counted = now.join("");
    return added;
  }
}
