// What the player has asked for. The tab counts the wishes that it sends and the server those that
// arrive, so after a reload or a broken connection the page knows which to send again.

import { send } from "./connection.js";
import { ofTab } from "./storage.js";

/**
 * @typedef {object} Wish
 * @property {GameRequest} request
 * @property {string} whom Whom the player then waits for, if anyone.
 */

/** More than a player can tap before the page covers itself with "No connection". */
const MOST_KEPT = 15;
const NONE = { count: 0, latest: [], countAtLastEnd: -1 };

/** @type {{ count: number, latest: Wish[], countAtLastEnd: number }} */
let wishes = JSON.parse(ofTab.wishes ?? "null") ?? NONE;

/** @param {Partial<typeof wishes>} changes */
function keep(changes) {
  ofTab.wishes = JSON.stringify((wishes = { ...wishes, ...changes }));
}

/** @param {GameRequest} request One of the kind Wish, in rules/messages.py. */
export function wish(request, whom = "") {
  keep({ count: wishes.count + 1, latest: [...wishes.latest, { request, whom }].slice(-MOST_KEPT) });
  send(request);
}

/**
 * Take the server's count, and return the wishes that never reached it.
 * @param {number} arrived
 */
export function takeLostWishes(arrived) {
  const lost = arrived < wishes.count ? wishes.latest.slice(arrived - wishes.count) : [];
  keep({ count: arrived, latest: [], countAtLastEnd: Math.min(wishes.countAtLastEnd, arrived) });
  return lost;
}

/** @param {boolean} isSeen Whether the player has been shown how the latest match, or the wait for one, ended. */
export function noteEndSeen(isSeen) {
  keep({ countAtLastEnd: isSeen ? wishes.count : -1 });
}

/** Tell whether no wish has arrived since then, so that the server has no newer end to tell of. */
export const hasSeenEnd = () => wishes.count <= wishes.countAtLastEnd;

export const forgetWishes = () => keep(NONE);
