// What each reply does, and the way to a match. The server decides everything.

import {
  account, askAgainFor, drawItems, isLeaving, leaveAccount, logOut, offerLogins, takeAccount, takeToken, takeWelcome,
} from "./account.js";
import { connect, send } from "./connection.js";
import { dropLogin, hasLoggedOutElsewhere, login, notePlaying } from "./login.js";
import { noteAbsence, noteRivalAway, startMatch, state, takeState } from "./match.js";
import { dialog, element, find, findAll, hasMouse, screen, show, showCard, tellNews, write } from "./page.js";
import { drawOffer, showResult, takeOffer } from "./result.js";
import { rest, setRest } from "./taps.js";

/** A player who comes back after a lost connection stays on these. */
const LASTING_SCREENS = ["lobby", "profile", "shop", "inventory", "rivals"];
const LOGGED_OUT = "You have logged out in another tab.";

/** @type {Rules} */
let rules;
/** @type {Reply[] | undefined} The answers to Resume, until the last of them has come. */
let missed;
/** @type {GameRequest | undefined} What the player last asked about a match. It may never have arrived. */
let wish;
let hasSeenResult = false;

/** @param {Reply} reply */
function hear(reply) {
  if (reply.type === "Welcome") return welcome(reply);
  // What was on its way when the player logged out is nobody's now.
  if (isLeaving) return;
  if (missed) return collect(missed, reply);
  if (reply.type === "Refusal") return refused(reply);
  if (reply.type === "Account") return enter(reply);
  if (!account) return;
  switch (reply.type) {
    case "Token":
      return takeToken(reply.token);
    case "AccountChanged":
      return takeAccount(reply.account);
    case "MatchState":
      if (screen !== "match") beginMatch(reply);
      return takeState(reply);
    case "Result":
      notePlaying(false);
      hasSeenResult = true;
      takeAccount(reply.account);
      return showResult(rules, reply);
    case "RivalAway":
      noteRivalAway(reply.seconds);
      return drawOffer();
    case "RematchOffer":
      return takeOffer(reply.is_open);
  }
}

/** @param {Welcome} reply */
function welcome(reply) {
  [rules, missed] = [reply.rules, undefined];
  setRest(rules.double_tap_seconds);
  takeWelcome(reply, resume);
  const howToHit = hasMouse() ? "Click a mole, or press the digit beside it." : "Tap each mole before it sinks.";
  find("#how-to-play").replaceChildren(...[howToHit, ...rules.how_to_play].map((line) => element("li", line)));
  find("#strengths").replaceChildren(...rules.strengths.map(strengthButton));
  if (!login) {
    [wish, hasSeenResult] = [undefined, false];
    if (account) leaveAccount("The connection was lost before your login was kept. Try again.");
    else if (screen === "loading") show("welcome");
  } else if (login.run !== reply.run) {
    const { isPlaying, isGuest } = login;
    endLogin(`The server has started again. ${isGuest ? "It keeps no guests, so begin anew." : "Log in again."}`);
    if (isPlaying) sayNoMatch("The server stopped. The match is void: nobody gains or loses.");
  } else if (hasLoggedOutElsewhere()) {
    // The server still knows the token, which has to be taken up before it can be ended.
    send({ type: "Resume", token: login.token });
    logOut(LOGGED_OUT);
  } else {
    resume();
  }
}

function resume() {
  if (!login || missed) return;
  missed = [];
  send({ type: "Resume", token: login.token });
  if (wish?.type === "Cancel") send(wish);
}

/**
 * @param {Reply[]} replies
 * @param {Reply} reply
 */
function collect(replies, reply) {
  const isUnknown = reply.type === "Refusal" && !replies.some(({ type }) => type === "Account");
  if (isUnknown) endLogin("Your login has ended. Log in again.");
  else if (reply.type === "Resumed") catchUp(replies, reply.waiting_for);
  else replies.push(reply);
}

/**
 * Go straight to the present, in one frame.
 * @param {Reply[]} replies
 * @param {string} waitingFor
 */
function catchUp(replies, waitingFor) {
  missed = undefined;
  const ofMatch = replies.filter(({ type }) => ["MatchState", "Result", "Refusal"].includes(type));
  const isOldNews = hasSeenResult && ofMatch.some(({ type }) => type !== "MatchState");
  if (screen === "match") noteAbsence();
  // A reloaded page learns of the account before the match, and of the match before the rival.
  for (const reply of replies) if (reply.type === "Account") takeAccount(reply);
  for (const reply of isOldNews ? [] : ofMatch) hear(reply);
  for (const reply of replies) if (reply.type !== "Account" && !ofMatch.includes(reply)) hear(reply);
  if (ofMatch.length) return;
  notePlaying(false);
  if (waitingFor && wish?.type !== "Cancel") showWaiting(waitingFor);
  else if (screen === "waiting" && wish) send(wish);
  else if (!LASTING_SCREENS.includes(screen) && !(screen === "form" && account?.is_guest)) show("lobby");
}

/** @param {Account} entered */
function enter(entered) {
  const isNew = entered.name !== account?.name;
  if (!account) send({ type: "Remember" });
  takeAccount(entered);
  if (isNew) show("lobby");
}

/** @param {string} news */
function endLogin(news) {
  [missed, wish, hasSeenResult] = [undefined, undefined, false];
  dropLogin(false);
  leaveAccount(news);
}

/** @param {Refusal} refusal */
function refused({ reason, field }) {
  askAgainFor(field);
  if (tellNews(reason) || !account) return;
  [wish, hasSeenResult] = [undefined, true];
  notePlaying(false);
  show("lobby");
  sayNoMatch(reason);
}

/** @param {string} reason */
function sayNoMatch(reason) {
  write("#refusal p", reason);
  showCard("#refusal");
}

/** @param {MatchState} first */
function beginMatch(first) {
  [wish, hasSeenResult] = [undefined, false];
  notePlaying(true);
  for (const card of ["#refusal", "#leaving"]) dialog(card).close();
  startMatch(rules, first);
  takeOffer(undefined);
}

function whatIsAtStake() {
  if (!login?.isPlaying) return "";
  const place = rules ? `Your place is kept for ${rules.away_seconds}\u00a0s.` : "";
  return `The connection is lost. ${place} If the server has stopped, the match is void.`;
}

/**
 * @param {GameRequest} request
 * @param {string} whom
 */
function waitForMatch(request, whom) {
  hasSeenResult = false;
  if (request.type !== "Rematch") noteRivalAway(0);
  send((wish = request));
  showWaiting(whom);
}

/** @param {string} whom */
function showWaiting(whom) {
  write("#waiting-for", `Waiting for ${whom}…`);
  drawOffer();
  show("waiting");
}

/** @param {string} strength */
function strengthButton(strength) {
  const button = element("button", strength);
  button.onclick = () => waitForMatch({ type: "Challenge", strength }, "the computer");
  return button;
}

find("#random").onclick = () => waitForMatch({ type: "Play" }, "another player");
find("#rematch").onclick = () => waitForMatch({ type: "Rematch" }, state.rival.name);
find("#refusal button").onclick = () => account && send((wish = { type: "Cancel" }));
for (const button of findAll("[data-show]")) {
  button.onclick = () => {
    if (button.classList.contains("cancel")) send((wish = { type: "Cancel" }));
    show(button.dataset.show ?? "lobby");
    drawItems();
  };
}
addEventListener("storage", () => {
  if (hasLoggedOutElsewhere()) {
    logOut(LOGGED_OUT);
  } else if (screen === "welcome") {
    offerLogins();
    rest();
  }
});
connect(hear, whatIsAtStake);
