// What each reply does, and the way to a match. The server decides everything.

import {
  account, askAgainFor, drawItems, enterAgain, isLeaving, leaveAccount, logOut, offerLogins, takeAccount, takeToken,
  takeWelcome,
} from "./account.js";
import { connect, mute, send } from "./connection.js";
import { dropLogin, hasLoggedOutElsewhere, login, notePlaying } from "./login.js";
import { noteAbsence, noteRivalAway, startMatch, state, takeState } from "./match.js";
import { dialog, element, find, findAll, hasMouse, screen, show, showCard, tellNews, write } from "./page.js";
import { drawOffer, showResult, takeOffer } from "./result.js";
import { rest, setRest } from "./taps.js";
import { forgetWishes, hasSeenEnd, noteEndSeen, takeLostWishes, wish } from "./wishes.js";

/** A player who comes back after a lost connection stays on these. */
const LASTING_SCREENS = ["lobby", "profile", "shop", "inventory", "rivals"];
const LOGGED_OUT = "You have logged out in another tab.";

/** @type {Rules} */
let rules;
/** @type {Reply[] | undefined} The answers to Resume, until the last of them has come. */
let missed;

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
      noteEndSeen(true);
      takeAccount(reply.account);
      return showResult(rules, reply);
    case "RivalAway":
      noteRivalAway(reply.seconds);
      return drawOffer();
    case "RematchOffer":
      return takeOffer(reply);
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
    forgetWishes();
    if (account) leaveAccount("The connection was lost before your login was kept. Try again.");
    else if (screen === "loading") show("welcome");
    enterAgain();
  } else if (login.run !== reply.run) {
    const { isPlaying, isGuest } = login;
    endLogin(`The server has started again. ${isGuest ? "It keeps no guests, so begin anew." : "Log in again."}`);
    if (isPlaying) tell("Your match", `${rules.if_stopped} ${isGuest ? "" : "Your profile shows what has counted."}`);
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
  mute(true);
}

/**
 * @param {Reply[]} replies
 * @param {Reply} reply
 */
function collect(replies, reply) {
  const isUnknown = reply.type === "Refusal" && !replies.some(({ type }) => type === "Account");
  if (isUnknown) endLogin("Your login has ended. Log in again.");
  else if (reply.type === "Resumed") catchUp(replies, reply);
  else replies.push(reply);
}

/**
 * Go straight to the present, in one frame, and ask again for what never arrived.
 * @param {Reply[]} replies
 * @param {Resumed} resumed
 */
function catchUp(replies, resumed) {
  missed = undefined;
  mute(false);
  const lost = takeLostWishes(resumed.wishes);
  const ofMatch = replies.filter(({ type }) => ["MatchState", "Result", "Refusal"].includes(type));
  const hasMovedOn = !ofMatch.length || (hasSeenEnd() && lost.length > 0);
  const isOldNews = hasMovedOn || (hasSeenEnd() && screen !== "loading");
  if (screen === "match") noteAbsence();
  // A reloaded page learns of the account before the match, and of the match before the rival.
  for (const reply of replies) if (reply.type === "Account") takeAccount(reply);
  for (const reply of isOldNews ? [] : ofMatch) hear(reply);
  for (const reply of replies) if (reply.type !== "Account" && !ofMatch.includes(reply)) hear(reply);
  // A match that the player had not heard of overtakes what they asked for in the meantime.
  for (const { request, whom } of lost) {
    if (hasMovedOn || (screen === "match" && request.type === "GiveUp")) wish(request, whom);
  }
  if (hasMovedOn) showLobbyOrWait(lost.at(-1)?.whom ?? resumed.waiting_for);
  enterAgain();
}

/** @param {string} waitingFor */
function showLobbyOrWait(waitingFor) {
  notePlaying(false);
  if (waitingFor) showWaiting(waitingFor);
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
  missed = undefined;
  mute(false);
  dropLogin(false);
  leaveAccount(news);
  enterAgain();
}

/** @param {Refusal} refusal */
function refused({ reason, field }) {
  askAgainFor(field);
  if (tellNews(reason) || !account) return;
  const wasAboutAMatch = !LASTING_SCREENS.includes(screen);
  noteEndSeen(true);
  notePlaying(false);
  show("lobby");
  tell(wasAboutAMatch ? "No match" : "That did not work", reason);
}

/**
 * @param {string} title
 * @param {string} text
 */
function tell(title, text) {
  write("#refusal h2", title);
  write("#refusal p", text);
  showCard("#refusal");
}

/** @param {MatchState} first */
function beginMatch(first) {
  notePlaying(true);
  noteEndSeen(false);
  for (const card of ["#refusal", "#leaving"]) dialog(card).close();
  startMatch(rules, first);
  takeOffer(undefined);
}

/** @param {number} secondsAway */
function whatIsAtStake(secondsAway) {
  if (!login?.isPlaying || !rules) return "";
  const limit = `${rules.away_seconds}\u00a0s`;
  const place = secondsAway < rules.away_seconds
    ? `Your place is kept for ${limit}.`
    : `You have been away for more than ${limit}, so the match may be lost.`;
  return `${place} ${rules.if_stopped}`;
}

/**
 * @param {GameRequest} request
 * @param {string} whom
 */
function waitForMatch(request, whom) {
  if (request.type !== "Rematch") noteRivalAway(0);
  wish(request, whom);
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

function followOtherTabs() {
  if (hasLoggedOutElsewhere()) return logOut(LOGGED_OUT);
  if (account) return;
  offerLogins();
  if (screen === "welcome") rest();
}

find("#random").onclick = () => waitForMatch({ type: "Play" }, "another player");
find("#rematch").onclick = () => waitForMatch({ type: "Rematch" }, state.rival.name);
find("#refusal button").onclick = () => account && wish({ type: "Cancel" });
for (const button of findAll("[data-show]")) {
  button.onclick = () => {
    if (button.classList.contains("cancel")) wish({ type: "Cancel" });
    show(button.dataset.show ?? "lobby");
    drawItems();
  };
}
addEventListener("storage", followOtherTabs);
// A page that comes back with Forward was told of nothing while it was gone.
addEventListener("pageshow", ({ persisted }) => persisted && followOtherTabs());
connect(hear, whatIsAtStake);
