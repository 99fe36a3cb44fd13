// What kind of machine the page is on.

export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

export function isTouchFirst() {
  return matchMedia("(pointer: coarse)").matches;
}
