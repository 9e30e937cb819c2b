// The welcome's offers to go on as someone who has logged in in this browser.

import { loginsTo, removeOffer } from "./login.js";
import { copyOf, find, findAll, showCard, write } from "./page.js";
import { rest } from "./taps.js";

/** @typedef {import("./login.js").Login} Login */

/** So many fit on a small phone. A guest with much to lose is offered even past that. */
const MOST_OFFERS = 2;

/**
 * @param {string} run
 * @param {(offered: Login) => void} goOnAs
 */
export function drawOffers(run, goOnAs) {
  const all = loginsTo(run).filter(({ isRemoved }) => !isRemoved);
  const people = all
    .filter((each) => each === all.find(({ name }) => name === each.name))
    .sort((first, second) => Number(second.hasMuchToLose) - Number(first.hasMuchToLose))
    .filter(({ hasMuchToLose }, place) => hasMuchToLose || place < MOST_OFFERS);
  find("#offers").replaceChildren(...people.map((each) => offerRow(each, goOnAs)));
}

/**
 * @param {Login} offered
 * @param {(offered: Login) => void} goOnAs
 */
function offerRow(offered, goOnAs) {
  const row = copyOf("offer-row");
  const [goOn, cross] = findAll("button", row);
  const remove = () => {
    removeOffer(offered);
    drawOffers(offered.run, goOnAs);
    rest();
  };
  goOn.textContent = `Go on as ${offered.name}`;
  goOn.onclick = () => goOnAs(offered);
  cross.ariaLabel = `Remove ${offered.name}`;
  cross.onclick = () => (offered.hasMuchToLose ? askFirst(offered.name, remove) : remove());
  return row;
}

/**
 * @param {string} name
 * @param {() => void} remove
 */
function askFirst(name, remove) {
  write("#removing h2", `Remove ${name}?`);
  find("#remove").onclick = remove;
  showCard("#removing");
}
