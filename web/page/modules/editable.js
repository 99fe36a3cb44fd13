// A browser composes text, from dead keys or an input method, only for something editable that has
// the focus. This is that thing: never seen, always empty, and no reason for a phone's keyboard.

import { isTouchFirst } from "./platform.js";

/**
 * @typedef {object} Editable
 * @property {() => void} empty
 * @property {(editable: boolean) => void} allow
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Editable}
 */
export function makeEditable(canvas) {
  return "EditContext" in window ? editableCanvas(canvas) : boxBeside(canvas);
}

/** @param {HTMLElement} element */
function refuseHelp(element) {
  element.inputMode = "none";
  element.spellcheck = false;
  element.setAttribute("virtualkeyboardpolicy", "manual");
  for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) {
    element.setAttribute(help, "off");
  }
  element.style.caretColor = "transparent";
}

/**
 * The canvas keeps the focus. Its context's events are passed on as those that a text box has.
 * @param {HTMLCanvasElement} canvas
 * @returns {Editable}
 */
function editableCanvas(canvas) {
  const context = new EditContext();
  for (const type of ["compositionstart", "compositionend"]) {
    context.addEventListener(type, (event) => {
      const { data } = /** @type {CompositionEvent} */ (event);
      canvas.dispatchEvent(new CompositionEvent(type, { data, bubbles: true }));
    });
  }
  context.addEventListener("textupdate", (event) => {
    const { text: data } = /** @type {Event & {text: string}} */ (event);
    canvas.dispatchEvent(new InputEvent("input", { inputType: "insertText", data, bubbles: true }));
  });
  refuseHelp(canvas);
  canvas.editContext = context;
  return {
    empty() {
      context.updateSelection(0, 0);
      context.updateText(0, context.text.length, "");
    },
    allow(editable) {
      canvas.editContext = editable ? context : null;
    },
  };
}

/**
 * The canvas hands the focus on to a hidden box.
 * @param {HTMLCanvasElement} canvas
 * @returns {Editable}
 */
function boxBeside(canvas) {
  const box = document.createElement("textarea");
  // Safari zooms in on smaller text, and will not edit what cannot be selected.
  box.style.cssText = `position: fixed; top: 50%; left: 50%; width: 1px; height: 1px; opacity: 0;
    font-size: 16px; pointer-events: none; -webkit-user-select: text; user-select: text`;
  box.ariaLabel = document.title;
  refuseHelp(box);
  canvas.after(box);
  canvas.tabIndex = -1; // Or Shift+Tab could never get past it.

  const takeFocus = () => box.focus({ preventScroll: true });
  // A phone may show a toolbar for any text box, so there it waits for a real key.
  canvas.addEventListener("focus", () => isTouchFirst() || takeFocus());
  canvas.addEventListener("keydown", takeFocus);
  canvas.blur(); // If it has the focus already, it must be given it anew.
  return {
    empty() {
      box.value = "";
    },
    allow(editable) {
      box.readOnly = !editable;
    },
  };
}
