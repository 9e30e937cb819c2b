// The nine holes. A swing shows at once, without waiting for the network; only the server scores it.

import { copyOf, find, picture, write } from "./page.js";

/** As they lie on a number pad. */
const HOLES = [7, 8, 9, 4, 5, 6, 1, 2, 3];

/** @typedef {"" | "up" | "hit" | "blast" | "miss"} Scene */

export class Hole {
  /** @param {number} digit */
  constructor(digit) {
    this.digit = digit;
    this.element = find(".hole", copyOf("hole"));
    this.element.id = `hole-${digit}`;
    write("kbd", digit, this.element);
    /** @type {Scene} */
    this.scene = "";
    /** @type {Mole | undefined} The last that rose here. */
    this.mole = undefined;
    this.timer = 0;
  }

  /**
   * @param {Mole} mole
   * @param {number} secondsLeft Less than its whole time, if the network has brought it late.
   * @param {number} riseSeconds
   */
  raise(mole, secondsLeft, riseSeconds) {
    this.show("up", secondsLeft);
    this.mole = mole;
    const sprite = find(".mole", this.element);
    picture(sprite, mole.kind);
    // It peeps out from the very first frame to the very last.
    const [low, high, share] = ["translateY(66%)", "translateY(0)", riseSeconds / mole.seconds];
    const steps = { transform: [low, high, high, low], offset: [0, share, 1 - share, 1] };
    sprite.animate(steps, 1000 * mole.seconds).currentTime = 1000 * (mole.seconds - secondsLeft);
  }

  /** @param {Mole} mole As the server tells of it again, with what a hit on it gave. */
  confirm(mole) {
    const isSame = this.scene === "hit" && mole.number === this.mole?.number;
    if (isSame && mole.points) write(".points", `+${mole.points}`, this.element);
  }

  /**
   * @param {Scene} scene
   * @param {number} seconds
   */
  show(scene, seconds = 0) {
    this.element.dataset.scene = this.scene = scene;
    write(".points", scene === "miss" ? "Miss" : "", this.element);
    for (const rising of find(".mole", this.element).getAnimations()) rising.cancel();
    clearTimeout(this.timer);
    if (scene) this.timer = setTimeout(() => this.show(""), 1000 * seconds);
  }
}

export const holes = new Map(HOLES.map((digit) => [digit, new Hole(digit)]));
find("#lawn").append(...[...holes.values()].map((hole) => hole.element));
