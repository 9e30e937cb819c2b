// Whose tab this is. Each tab keeps its own login, and the browser keeps a list of them all,
// from which a new tab can go on and through which logging out reaches every tab.

/**
 * @typedef {object} Login
 * @property {string} token
 * @property {string} run The start of the server to which the token belongs.
 * @property {string} name
 * @property {boolean} isGuest
 * @property {boolean} [isPlaying] Whether a match goes on, as far as this tab knows.
 */

const ofTab = storage("sessionStorage");
const ofBrowser = storage("localStorage");

/** @type {Login | null} This tab's. */
export let login = read(ofTab);

/**
 * A browser that blocks cookies refuses these too. A login then lasts until a reload.
 * @param {"sessionStorage" | "localStorage"} name
 * @returns {{ logins?: string }}
 */
function storage(name) {
  try {
    return /** @type {{ logins?: string }} */ (window[name] ?? {});
  } catch {
    return {};
  }
}

/** @param {{ logins?: string }} from */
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

/** @param {Login} latest Becomes this tab's login. */
export function keepLogin(latest) {
  setForTab(latest);
  store(latest.run, [latest, ...loginsTo(latest.run).filter(({ token }) => token !== latest.token)]);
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
  const { run, name, token } = login;
  const all = loginsTo(run);
  if (all.length) store(run, all.filter((each) => (inEveryTab ? each.name !== name : each.token !== token)));
  setForTab(null);
}

/** Tell whether this tab's person has logged out in another. */
export function hasLoggedOutElsewhere() {
  if (!login || read(ofBrowser)?.run !== login.run) return false;
  return loginsTo(login.run).every(({ token }) => token !== login?.token);
}
