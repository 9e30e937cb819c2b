// The WebSocket. When it is lost, this says so, and opens another until one works.

import { dialog, find, showCard, write } from "./page.js";

/** The same as in constants.py. */
const PROTOCOL_VERSION = 4;
/** The same as PING_SECONDS in constants.py. */
const BEAT_MILLISECONDS = 500;
/** After so many beats of silence the page says that the network is away, and tries a new socket. */
const [AWAY_BEAT, RETRY_BEAT] = [3, 10];
const RETRY_MILLISECONDS = 400;
const FETCH_MILLISECONDS = 1500;
/** The codes with which the server closes a socket, and gives its reason. */
const [BROKE_A_LIMIT, SERVER_FULL, LOGIN_MOVED] = [1008, 1013, 4000];

const REFUSED = `This browser shows the page, but will not open the game's connection. \
Update it, or play from another device.

If that does not help, the host can start "moles serve" with a real certificate, using --cert and --key.`;

const trouble = dialog("#trouble");
/** @type {WebSocket | undefined} */
let socket;
/** @type {(reply: Reply) => void} */
let hear;
/** @type {(secondsAway: number) => string} */
let whatIsAtStake;
let silentBeats = 0;
let refusals = 0;
let isAsking = false;
let isInTrouble = false;
let isPaused = false;
let isMuted = true;
/** @type {string | undefined} While the page tries to connect again: the server's reason, or "". */
let whyLost;
/** When the last Ping was sent, and when the last one that the server has answered. */
let [pingedAt, presentAt] = [0, 0];

/** True while the server is silent, though the socket may still be open. */
export const isAway = () => silentBeats >= AWAY_BEAT;

/**
 * @param {(reply: Reply) => void} listener Gets every reply. Each new socket starts with a Welcome.
 * @param {(secondsAway: number) => string} stake Says what becomes of the match while there is no connection, if one goes on.
 */
export function connect(listener, stake) {
  [hear, whatIsAtStake] = [listener, stake];
  open();
  setInterval(beat, BEAT_MILLISECONDS);
}

/** @param {GameRequest} request */
export function send(request) {
  if (!isMuted && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/** @param {boolean} isOn While it is on, nothing is sent: the page does not yet know what it has missed. */
export function mute(isOn) {
  isMuted = isOn;
}

/** Connect again, if the page had stopped because its login moved to another tab. */
export function unpause() {
  if (isPaused) open();
}

/**
 * Send a request unless the last is still unanswered, so that a double tap counts once.
 * @param {GameRequest} request
 */
export function ask(request, sendBy = send) {
  if (!isAsking) sendBy(request);
  isAsking = true;
}

function open() {
  let hasOpened = false;
  [silentBeats, isMuted, isPaused] = [0, true, false];
  socket = new WebSocket(`wss://${location.host}/`);
  socket.onopen = () => (hasOpened = true);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = ({ code, reason }) => {
    isPaused = code === LOGIN_MOVED;
    if (isPaused) stop("Paused here", reason, "Play here");
    else if (!hasOpened) diagnose();
    else retry([BROKE_A_LIMIT, SERVER_FULL].includes(code) ? reason : "");
  };
}

/** @param {Reply} reply */
function receive(reply) {
  silentBeats = refusals = 0;
  if (reply.type === "Welcome" && reply.version !== PROTOCOL_VERSION) {
    stop("Another version", "The server runs another version of the game. Update this page.", "Update");
    return;
  }
  if (reply.type === "Welcome") [isMuted, presentAt] = [false, Date.now()];
  if (reply.type === "Pong") presentAt = pingedAt;
  if (["Welcome", "Account", "Refusal", "Resumed"].includes(reply.type)) isAsking = false;
  find("#away").hidden = true;
  [isInTrouble, whyLost] = [false, undefined];
  trouble.close();
  hear(reply);
}

/** A page that sleeps and a network that has gone away close nothing, so both ends listen for silence. */
function beat() {
  if (whyLost !== undefined) sayLost();
  if (!socket || document.hidden) return;
  silentBeats++;
  if (!isAway()) {
    pingedAt = Date.now();
    send({ type: "Ping" });
  }
  find("#away").hidden = !isAway();
  if (silentBeats >= RETRY_BEAT) retry();
}

/** A browser never says why a socket failed. If a file still comes, the server is not to blame. */
async function diagnose() {
  hangUp();
  const signal = AbortSignal.timeout(FETCH_MILLISECONDS);
  const isUp = await fetch("icon.svg", { cache: "no-store", signal }).then(() => true, () => false);
  // Once may be a server that started between the two.
  refusals = isUp ? refusals + 1 : 0;
  if (refusals > 1) stop("The browser refuses", REFUSED, "Try again");
  else retry();
}

function retry(reason = "") {
  hangUp();
  whyLost = reason;
  sayLost();
  setTimeout(open, RETRY_MILLISECONDS);
}

function sayLost() {
  // A server that stops voids its matches first, and that news must not be covered.
  const covered = document.querySelector("#refusal[open] p")?.textContent;
  const stake = whatIsAtStake((Date.now() - presentAt) / 1000);
  explain("No connection", `${whyLost || covered || stake || "The connection to the server is lost."}\nTrying again…`);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} action What the button that reloads the page is called.
 */
function stop(title, text, action) {
  hangUp();
  whyLost = undefined;
  explain(title, text, action);
}

function hangUp() {
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = undefined;
}

/**
 * @param {string} title
 * @param {string} text
 */
function explain(title, text, action = "") {
  write("h2", title, trouble);
  write("p", text, trouble);
  write("button", action, trouble);
  find("button", trouble).hidden = !action;
  isInTrouble = true;
  showCard("#trouble");
}

find("button", trouble).onclick = () => location.reload();
// Android's Back closes any card, and would uncover a page on which nothing works.
trouble.addEventListener("close", () => isInTrouble && showCard("#trouble"));
