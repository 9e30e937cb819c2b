// The screens of a person: the welcome, the form and their account, and leaving them all behind.

import { ask, mute, send, unpause } from "./connection.js";
import { drawInventory, drawShop } from "./items.js";
import { dropLogin, keepLogin, login } from "./login.js";
import { drawOffers } from "./offers.js";
import { dialog, field, find, findAll, screen, show, showCard, tellNews, write } from "./page.js";
import { forgetWishes } from "./wishes.js";

/** @type {Account | undefined} Undefined while nobody is logged in. */
export let account;
/** True from logging out until the server has agreed. */
export let isLeaving = false;
/** @type {Rules} */
let rules;
let run = "";
let isRegistering = false;
/** @type {() => void} */
let resume;
/** @type {GameRequest | undefined} The request to enter, until it is answered in full. Its password is never stored. */
let entry;

/**
 * @param {Welcome} welcome
 * @param {() => void} onResume Takes up the login that this tab has been given.
 */
export function takeWelcome(welcome, onResume) {
  if (welcome.run !== run) entry = undefined;
  [rules, run, resume, isLeaving] = [welcome.rules, welcome.run, onResume, false];
  write("#name-rule", rules.name_rule);
  write("#password-rule", rules.password_rule);
  offerLogins();
}

/** A tab never changes hands unasked, so a new one only offers to go on as someone. */
export function offerLogins() {
  drawOffers(run, (offered) => {
    if (offered.isGuest) {
      keepLogin({ ...offered, isPlaying: false });
      resume();
    } else {
      showForm(false);
      field("#name").value = offered.name;
      field("#password").focus();
    }
  });
}

/** Repeat the request to enter, if it or its answer was lost with a connection. */
export function enterAgain() {
  if (entry) ask(entry);
}

/** @param {string} token */
export function takeToken(token) {
  entry = undefined;
  if (account) keepLogin({ id: login?.id ?? Math.random(), token, run, ...personIn(account) });
}

/** @param {Account} account */
function personIn({ name, is_guest, has_earnings }) {
  return { name, isGuest: is_guest, hasMuchToLose: is_guest && has_earnings };
}

/** @param {Account} latest */
export function takeAccount(latest) {
  const before = account;
  account = latest;
  if (login && !login.hasMuchToLose && personIn(latest).hasMuchToLose) keepLogin({ ...login, hasMuchToLose: true });
  find("#lobby-register").hidden = !latest.is_guest;
  for (const [key, value] of Object.entries(latest)) write(`[data-account="${key}"]`, value);
  field("#lobby progress").value = `${latest.experience / latest.next_level_at}`;
  drawItems();
  const bought = latest.owned.find((item) => before && !before.owned.includes(item));
  if (["shop", "inventory"].includes(screen)) tellNews(bought ? `${bought} is yours. Equip it in the inventory.` : "", true);
}

export function drawItems() {
  if (!account) return;
  drawShop(rules, account);
  drawInventory(rules, account);
}

/**
 * Take all that is one person's off the page.
 * @param {string} news It is not told to a player who is about to enter again.
 */
export function leaveAccount(news) {
  account = undefined;
  forgetWishes();
  for (const part of findAll("[data-account], .personal")) part.replaceChildren();
  dialog("#leaving").close();
  offerLogins();
  show("welcome");
  tellNews(entry ? "" : news);
}

/** @param {"" | "name" | "password"} id The form's field that has to be typed again, if any. */
export function askAgainFor(id) {
  entry = undefined;
  // Nobody can correct a text that shows as dots.
  if (id === "password") field("#password").value = field("#again").value = "";
  if (id) field(`#${id}`).focus();
}

/** @param {boolean} isNew */
function showForm(isNew) {
  isRegistering = isNew;
  write("#form h1, #submit", isNew ? "Register" : "Log in");
  for (const part of findAll("#form .new")) part.hidden = !isNew;
  field("#password").autocomplete = isNew ? "new-password" : "current-password";
  show("form");
}

export function logOut(news = "") {
  [isLeaving, entry] = [true, undefined];
  mute(false);
  send({ type: "LogOut" });
  unpause();
  dropLogin(true);
  dialog("#refusal").close();
  write("#refusal p", "");
  leaveAccount(news);
}

find("#form form").onsubmit = (event) => {
  event.preventDefault();
  // A phone's keyboard adds a space after a word that it completes.
  const [name, password] = [field("#name").value.trim(), field("#password").value];
  if (isRegistering && password !== field("#again").value) {
    tellNews("The two passwords differ.");
    field("#again").focus();
  } else {
    ask((entry = { type: isRegistering ? "Register" : "LogIn", name, password }));
  }
};
find("#form .back").onclick = () => {
  entry = undefined;
  show(account ? "lobby" : "welcome");
};
find("#be-guest").onclick = () => ask((entry = { type: "BeGuest" }));
for (const button of findAll("#to-register, #lobby-register, #keep")) button.onclick = () => showForm(true);
find("#to-log-in").onclick = () => showForm(false);
find("#log-out").onclick = () => (account?.is_guest ? showCard("#leaving") : logOut());
find("#lose").onclick = () => logOut();
find("#filters").oninput = drawItems;
find("#filters").onsubmit = (event) => event.preventDefault();
