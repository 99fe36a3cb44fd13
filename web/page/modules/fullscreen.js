// Fullscreen, for the page's own button and for the game's setting alike.

import { withGesture } from "./gestures.js";

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/**
 * @param {boolean} wanted
 * @param {(message: string) => void} notify
 */
export function setFullscreen(wanted, notify) {
  const refused = () => notify("This browser does not allow fullscreen here.");
  if (wanted === isFullscreen()) return;
  if (!wanted) document.exitFullscreen().catch(refused);
  else if (!document.fullscreenEnabled) refused();
  else {
    const enter = () => document.documentElement.requestFullscreen().catch(refused);
    withGesture(enter, "go fullscreen", notify);
  }
}
