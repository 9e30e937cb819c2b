// What each reply does, and the screens around a match. The server decides everything.

import { ask, connect, send } from "./connection.js";
import { drawInventory, drawShop } from "./items.js";
import { startMatch, state, takeState } from "./match.js";
import { dialog, field, find, findAll, hasMouse, screen, show, tellNews, write } from "./page.js";

/** A player who comes back after a lost connection stays on these. */
const LASTING_SCREENS = ["profile", "shop", "inventory", "rivals"];

/** @type {Rules} */
let rules;
/** @type {Account | undefined} Undefined until this connection has logged in. */
let account;
let token = storage()?.getItem("token");
let isRegistering = false;

/** @param {Reply} reply */
function hear(reply) {
  switch (reply.type) {
    case "Welcome":
      return welcome(reply.rules);
    case "Token":
      return keepToken(reply.token);
    case "Account":
      return account ? takeAccount(reply) : enter(reply);
    case "Refusal":
      return refused(reply.reason, reply.field);
    case "MatchState":
      if (screen !== "match") {
        dialog("#refusal").close();
        showOffer("", true);
        startMatch(rules, reply);
      }
      return takeState(reply);
    case "Result":
      return showResult(reply);
    case "RematchOffer":
      return showOffer(`${state.rival.name} ${reply.is_open ? "wants a rematch!" : "has left."}`, reply.is_open);
  }
}

/** @param {Rules} sent */
function welcome(sent) {
  [rules, account] = [sent, undefined];
  write("#name-rule", rules.name_rule);
  write("#password-rule", rules.password_rule);
  const howToHit = hasMouse() ? "Click a mole, or press the digit beside it." : "Tap each mole before it sinks.";
  find("#how-to-play").replaceChildren(...[howToHit, ...rules.how_to_play].map((line) => element("li", line)));
  find("#strengths").replaceChildren(...rules.strengths.map(strengthButton));
  if (token) send({ type: "Resume", token });
  else if (screen !== "form") show("welcome");
}

/** A browser that blocks cookies refuses this too. A login then lasts until a reload. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string | null} latest */
function keepToken(latest) {
  token = latest;
  if (token) storage()?.setItem("token", token);
  else storage()?.removeItem("token");
}

/** @param {Account} entered */
function enter(entered) {
  if (!token) send({ type: "Remember" });
  clearPasswords();
  takeAccount(entered);
  if (!LASTING_SCREENS.includes(screen)) show("lobby");
}

function clearPasswords() {
  field("#password").value = field("#again").value = "";
}

/** @param {Account} latest */
function takeAccount(latest) {
  const bought = latest.owned.find((item) => account && !account.owned.includes(item));
  account = latest;
  for (const [key, value] of Object.entries(latest)) write(`[data-account="${key}"]`, value);
  field("#lobby progress").value = `${latest.experience / latest.next_level_at}`;
  drawShop(rules, latest);
  drawInventory(rules, latest);
  tellNews(bought ? `${bought} is yours. Equip it in the inventory.` : "", true);
}

/**
 * @param {string} reason
 * @param {string} fieldId The form's field that has to be typed again, if any.
 */
function refused(reason, fieldId) {
  // Nobody can correct a text that shows as dots.
  if (fieldId === "password") clearPasswords();
  if (fieldId) field(`#${fieldId}`).focus();
  if (token && !account) {
    keepToken(null);
    show("welcome");
    tellNews("Your login has ended. Log in again.");
  } else if (!tellNews(reason)) {
    show("lobby");
    write("#refusal p", reason);
    dialog("#refusal").showModal();
  }
}

/** @param {Result} result */
function showResult({ headline, remarks, reward, account: paid }) {
  const hasRisen = paid.level > (account ?? paid).level;
  takeAccount(paid);
  write("#result h1", headline);
  find("#result h1").className = reward.verdict;
  write("#remarks", remarks.join(" "));
  write("#your-name", state.you.name);
  write("#your-score", state.you.score);
  write("#rival-name", state.rival.name);
  write("#rival-score", state.rival.score);
  write("#experience", `+${reward.experience}`);
  write("#gold", `+${reward.gold}`);
  const progress = `${paid.experience} of ${paid.next_level_at} experience for level ${paid.level + 1}`;
  write("#level", hasRisen ? `You are now level ${paid.level}!` : progress);
  find("#level").classList.toggle("gold", hasRisen);
  show("result");
  // A tap that comes at once was meant for a mole.
  find("#result").style.pointerEvents = "none";
  setTimeout(() => (find("#result").style.pointerEvents = ""), 1000 * rules.calm_seconds);
}

/**
 * @param {string} text
 * @param {boolean} isOpen
 */
function showOffer(text, isOpen) {
  write("#offer", text);
  field("#rematch").disabled = !isOpen;
}

/**
 * @param {GameRequest} request
 * @param {string} whom
 */
function waitForMatch(request, whom) {
  send(request);
  write("#waiting-for", `Waiting for ${whom}…`);
  show("waiting");
}

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {string} strength */
function strengthButton(strength) {
  const button = element("button", strength);
  button.onclick = () => waitForMatch({ type: "Challenge", strength }, "the computer");
  return button;
}

/** @param {boolean} isNew */
function showForm(isNew) {
  isRegistering = isNew;
  write("#form h1, #submit", isNew ? "Register" : "Log in");
  for (const part of findAll("#form .new")) part.hidden = !isNew;
  field("#password").autocomplete = isNew ? "new-password" : "current-password";
  show("form");
}

find("#form form").onsubmit = (event) => {
  event.preventDefault();
  // A phone's keyboard adds a space after a word that it completes.
  const [name, password] = [field("#name").value.trim(), field("#password").value];
  if (isRegistering && password !== field("#again").value) {
    tellNews("The two passwords differ.");
    field("#again").focus();
  } else {
    ask({ type: isRegistering ? "Register" : "LogIn", name, password });
  }
};
find("#be-guest").onclick = () => ask({ type: "BeGuest" });
find("#to-register").onclick = () => showForm(true);
find("#to-log-in").onclick = () => showForm(false);
find("#log-out").onclick = () => {
  keepToken(null);
  ask({ type: "LogOut" });
};
find("#filters").oninput = () => account && drawShop(rules, account);
find("#random").onclick = () => waitForMatch({ type: "Play" }, "another player");
find("#rematch").onclick = () => waitForMatch({ type: "Rematch" }, state.rival.name);
for (const button of findAll("[data-show]")) {
  button.onclick = () => {
    if (button.classList.contains("cancel")) send({ type: "Cancel" });
    show(button.dataset.show ?? "lobby");
  };
}
connect(hear);
