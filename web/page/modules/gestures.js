// A browser allows some things only just after a gesture. A finger's counts once it has lifted,
// which is after the game has acted on it, and in some browsers a pad's never counts.

const GESTURES = ["keydown", "pointerup"];
const LIFT_MILLISECONDS = 600;
const PATIENCE_MILLISECONDS = 10_000;

let waiting = new AbortController();

/**
 * Acts now if that is allowed, and otherwise on the next gesture.
 * @param {() => void} act
 * @param {string} purpose ends the request for a gesture, if one has to be made
 * @param {(message: string) => void} notify
 */
export function withGesture(act, purpose, notify) {
  waiting.abort();
  if (navigator.userActivation?.isActive !== false) return act();
  const mine = new AbortController();
  waiting = mine;
  const { signal } = mine;
  for (const gesture of GESTURES) {
    const onGesture = () => {
      mine.abort();
      act();
    };
    window.addEventListener(gesture, onGesture, { signal });
  }
  const request = `This browser needs a key press, a click or a tap to ${purpose}.`;
  setTimeout(() => signal.aborted || notify(request), LIFT_MILLISECONDS);
  setTimeout(() => mine.abort(), PATIENCE_MILLISECONDS);
}
