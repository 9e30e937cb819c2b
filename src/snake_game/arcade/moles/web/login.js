// Whose tab this is. Each tab keeps its own login, and the browser keeps a list of them all,
// which a new tab offers and through which logging out reaches every tab.

import { ofBrowser, ofTab } from "./storage.js";

/**
 * @typedef {object} Login
 * @property {number} id What a tab and the browser's list both know it by.
 * @property {string} token In the browser's list, it is empty for all but a guest.
 * @property {string} run The start of the server to which the token belongs.
 * @property {string} name
 * @property {boolean} isGuest
 * @property {boolean} hasMuchToLose True for a guest who has earned or bought anything.
 * @property {boolean} [isRemoved] Whether someone has taken its offer off the welcome.
 * @property {boolean} [isPlaying] Whether a match goes on, as far as this tab knows.
 */

/** @type {Login | null} This tab's. */
export let login = read(ofTab);

/** @param {Record<string, string>} from */
function read(from) {
  return JSON.parse(from.logins ?? "null");
}

/**
 * Return the browser's logins to that run of the server, the latest first.
 * @param {string} run
 * @returns {Login[]}
 */
export function loginsTo(run) {
  const stored = read(ofBrowser);
  return stored?.run === run ? stored.list : [];
}

/**
 * @param {string} run
 * @param {Login[]} list
 */
function store(run, list) {
  ofBrowser.logins = JSON.stringify({ run, list });
}

/** @param {Login | null} latest */
function setForTab(latest) {
  ofTab.logins = JSON.stringify((login = latest));
}

/** @param {Login} latest Becomes this tab's login. No other tab gets the token of a registered account. */
export function keepLogin(latest) {
  setForTab(latest);
  const listed = { ...latest, token: latest.isGuest ? latest.token : "" };
  store(latest.run, [listed, ...loginsTo(latest.run).filter(({ id }) => id !== latest.id)]);
}

/** @param {Login} offered Its person is offered no more. A tab that they are using goes on. */
export function removeOffer({ run, name }) {
  store(run, loginsTo(run).map((each) => (each.name === name ? { ...each, token: "", isRemoved: true } : each)));
}

/** @param {boolean} isPlaying */
export function notePlaying(isPlaying) {
  if (login) setForTab({ ...login, isPlaying });
}

/**
 * Forget this tab's login. Nobody else's is touched.
 * @param {boolean} inEveryTab Whether the same person's other logins end too.
 */
export function dropLogin(inEveryTab) {
  if (!login) return;
  const { run, name, id } = login;
  const all = loginsTo(run);
  if (all.length) store(run, all.filter((each) => each.name !== name || (!inEveryTab && each.id !== id)));
  setForTab(null);
}

/** Tell whether this tab's person has logged out in another. */
export function hasLoggedOutElsewhere() {
  if (!login || read(ofBrowser)?.run !== login.run) return false;
  return loginsTo(login.run).every(({ id }) => id !== login?.id);
}
