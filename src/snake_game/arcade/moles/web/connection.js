// The WebSocket. When it is lost, this says so, and opens another until one works.

import { dialog, find, write } from "./page.js";

/** The same as in constants.py. */
const PROTOCOL_VERSION = 2;
const BEAT_MILLISECONDS = 1500;
const MOST_SILENT_BEATS = 3;
const RETRY_MILLISECONDS = 700;
/** The codes with which the server closes a socket, and gives its reason. */
const [BROKE_A_LIMIT, SERVER_FULL, LOGIN_MOVED] = [1008, 1013, 4000];

const REFUSED = `This browser shows the page, but will not open the game's connection. \
Safari is reported to do so when a server has made its own certificate.

The host can start "moles serve" with a real certificate, using --cert and --key. \
Or play from another device.`;

const trouble = dialog("#trouble");
/** @type {WebSocket | undefined} */
let socket;
/** @type {(reply: Reply) => void} */
let hear;
let silentBeats = 0;
let refusals = 0;
let isAsking = false;

/** @param {(reply: Reply) => void} listener Gets every reply. Each new socket starts with a Welcome. */
export function connect(listener) {
  hear = listener;
  open();
  setInterval(beat, BEAT_MILLISECONDS);
}

/** @param {GameRequest} request */
export function send(request) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/**
 * Send a request unless the last is still unanswered, so that a double tap counts once.
 * @param {GameRequest} request
 */
export function ask(request) {
  if (!isAsking) send(request);
  isAsking = true;
}

function open() {
  let hasOpened = false;
  silentBeats = 0;
  socket = new WebSocket(`wss://${location.host}/`);
  socket.onopen = () => (hasOpened = true);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = ({ code, reason }) => {
    if (code === LOGIN_MOVED) stop("Paused here", reason, "Play here");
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
  if (["Welcome", "Account", "Refusal"].includes(reply.type)) isAsking = false;
  trouble.close();
  hear(reply);
}

/** A network that has gone away closes nothing, so the page listens for silence. */
function beat() {
  if (!socket) return;
  if (++silentBeats > MOST_SILENT_BEATS) retry();
  else send({ type: "Ping" });
}

/** A browser never says why a socket failed. If a file still comes, the server is not to blame. */
async function diagnose() {
  hangUp();
  const signal = AbortSignal.timeout(BEAT_MILLISECONDS);
  const isUp = await fetch("icon.svg", { cache: "no-store", signal }).then(() => true, () => false);
  // Once may be a server that started between the two.
  refusals = isUp ? refusals + 1 : 0;
  if (refusals > 1) stop("The browser refuses", REFUSED, "Try again");
  else retry();
}

function retry(reason = "") {
  hangUp();
  // A server that stops voids its matches first, and that news must not be covered.
  const covered = document.querySelector("#refusal[open] p")?.textContent;
  explain("No connection", `${reason || covered || "The connection to the server is lost."}\nTrying again…`);
  setTimeout(open, RETRY_MILLISECONDS);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} action What the button that reloads the page is called.
 */
function stop(title, text, action) {
  hangUp();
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
  if (!trouble.open) trouble.showModal();
}

find("button", trouble).onclick = () => location.reload();
// Esc would uncover a page on which nothing works.
trouble.addEventListener("keydown", (event) => {
  if (event.key === "Escape") event.preventDefault();
});
