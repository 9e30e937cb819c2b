// A tap belongs to the screen that the player saw. After a tap, and whenever something moves under
// the finger, the controls rest for a moment. The holes never do.

const CONTROLS = "button, input, select, label";

let restMilliseconds = 0;
let restsUntil = 0;
let touchedAt = Infinity;
let hasTypedSince = false;
let timer = 0;

/** @param {number} seconds */
export function setRest(seconds) {
  restMilliseconds = 1000 * seconds;
}

/** Call this on each change that puts one control where another was. */
export function rest(milliseconds = restMilliseconds) {
  restsUntil = Math.max(restsUntil, performance.now() + milliseconds);
  hasTypedSince = false;
  document.body.classList.add("resting");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("resting"), restsUntil - performance.now());
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
const isOnAControl = ({ target }) => target instanceof Element && target.closest(CONTROLS);

// The time of the touch decides, not that of the click: a finger may lift late, and a phone may be slow.
addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), true);
addEventListener("click", (event) => {
  const isByPointer = event.detail > 0;
  if (isByPointer && isOnAControl(event) && Math.min(touchedAt, event.timeStamp) < restsUntil) drop(event);
  touchedAt = Infinity;
}, true);
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button")) rest();
});
addEventListener("input", () => (hasTypedSince = true));
addEventListener("keydown", (event) => {
  const isInText = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  const chooses = event.key === "Enter" || (event.key === " " && !isInText);
  if (chooses && (event.repeat || (!hasTypedSince && event.timeStamp < restsUntil))) drop(event);
  else if (event.key.startsWith("Arrow") || event.key === "Tab") hasTypedSince = true;
}, true);
