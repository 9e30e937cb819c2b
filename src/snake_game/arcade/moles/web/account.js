// The screens of a person: the welcome, the form and their account, and leaving them all behind.

import { ask, send } from "./connection.js";
import { drawInventory, drawShop } from "./items.js";
import { dropLogin, keepLogin, login, loginsTo } from "./login.js";
import { dialog, element, field, find, findAll, screen, show, showCard, tellNews, write } from "./page.js";

/** How many of the browser's other logins the welcome offers. */
const MOST_OFFERS = 2;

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

/**
 * @param {Welcome} welcome
 * @param {() => void} onResume Takes up the login that this tab has been given.
 */
export function takeWelcome(welcome, onResume) {
  [rules, run, resume, isLeaving] = [welcome.rules, welcome.run, onResume, false];
  write("#name-rule", rules.name_rule);
  write("#password-rule", rules.password_rule);
  offerLogins();
}

/** A tab never changes hands unasked, so a new one only offers to go on as someone. */
export function offerLogins() {
  const all = loginsTo(run);
  const people = all.filter((each) => each === all.find(({ name }) => name === each.name));
  const buttons = people.slice(0, MOST_OFFERS).map((each) => {
    const button = element("button", `Go on as ${each.name}`);
    button.onclick = () => {
      keepLogin({ ...each, isPlaying: false });
      resume();
    };
    return button;
  });
  find("#offers").replaceChildren(...buttons);
}

/** @param {string} token */
export function takeToken(token) {
  if (account) keepLogin({ token, run, name: account.name, isGuest: account.is_guest });
}

/** @param {Account} latest */
export function takeAccount(latest) {
  const before = account;
  account = latest;
  if (login && login.name !== latest.name) takeToken(login.token);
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
 * @param {string} news
 */
export function leaveAccount(news) {
  account = undefined;
  for (const part of findAll("[data-account], .personal")) part.replaceChildren();
  dialog("#leaving").close();
  offerLogins();
  show("welcome");
  tellNews(news);
}

/** @param {"" | "name" | "password"} id The form's field that has to be typed again, if any. */
export function askAgainFor(id) {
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
  isLeaving = true;
  send({ type: "LogOut" });
  dropLogin(true);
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
    ask({ type: isRegistering ? "Register" : "LogIn", name, password });
  }
};
find("#form .back").onclick = () => show(account ? "lobby" : "welcome");
find("#be-guest").onclick = () => ask({ type: "BeGuest" });
find("#to-register").onclick = find("#keep").onclick = () => showForm(true);
find("#to-log-in").onclick = () => showForm(false);
find("#log-out").onclick = () => (account?.is_guest ? showCard("#leaving") : logOut());
find("#lose").onclick = () => logOut();
find("#filters").oninput = drawItems;
find("#filters").onsubmit = (event) => event.preventDefault();
