// Finding and filling the page's elements, and going from one screen to another.

import { rest } from "./taps.js";

/** How often Back can be pressed with no touch between: twice in a match, and then some. */
const SPARE_HISTORY = 4;

/** The id of the section that shows. */
export let screen = "loading";
/** Which of the page's entries in the history it stands on. */
let depth = Number(history.state);

// Some phones claim that they can hover.
export const hasMouse = () => matchMedia("(hover: hover) and (pointer: fine)").matches;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} selector */
export function field(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/** @param {string} selector */
export function dialog(selector) {
  return /** @type {HTMLDialogElement} */ (find(selector));
}

/**
 * All text goes through here, so a player's name is never read as HTML.
 * @param {string} selector
 * @param {string | number} text
 * @param {ParentNode} within
 */
export function write(selector, text, within = document) {
  for (const found of findAll(selector, within)) {
    if (found.textContent !== `${text}`) found.textContent = `${text}`;
  }
}

/**
 * Return a copy of a template's content.
 * @param {string} id
 */
export function copyOf(id) {
  return document.importNode(/** @type {HTMLTemplateElement} */ (find(`template#${id}`)).content, true);
}

/**
 * Show one of the pictures of index.html.
 * @param {ParentNode} within
 * @param {string} name
 */
export function picture(within, name) {
  find("use", within).setAttribute("href", `#${name}`);
}

/**
 * Put a line in the screen's place for news, if it has one, and tell whether it has.
 * @param {string} text
 */
export function tellNews(text, isGood = false) {
  const news = document.querySelector(`#${screen} .news`);
  news?.classList.toggle("good", isGood);
  news?.replaceChildren(text);
  return news !== null;
}

/**
 * Lay a card over the screen.
 * @param {string} selector
 */
export function showCard(selector) {
  if (dialog(selector).open) return;
  dialog(selector).showModal();
  rest();
}

/**
 * @param {string} tag
 * @param {string} text
 */
export function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {string} id */
export function show(id) {
  screen = id;
  for (const section of findAll("section")) section.hidden = section.id !== id;
  tellNews("");
  // Whatever was typed or chosen on a screen goes with it.
  for (const form of document.querySelectorAll("form")) form.reset();
  scrollTo(0, 0);
  rest();
  // On a phone, the focus would bring up the keyboard.
  if (hasMouse()) controls()[0]?.focus();
}

function controls() {
  const all = findAll(`#${screen} :is(button, input, select):enabled:not([tabindex])`);
  return all.filter((control) => control.offsetParent !== null);
}

/** Go back one screen, and tell whether there was a card to close or a screen to go to. */
function goBack() {
  const button = findAll(`${document.querySelector("dialog[open]") ? "dialog[open]" : `#${screen}`} .back`)[0];
  button?.click();
  return Boolean(button) || dialog("#trouble").open;
}

// A phone's own Back button takes one entry off the history. Chrome passes over all of a page's
// entries once one was added with no touch since the last Back, so only a tap adds any.
addEventListener("click", (event) => {
  if (!event.isTrusted) return;
  while (depth < SPARE_HISTORY) history.pushState(++depth, "");
}, true);
addEventListener("popstate", ({ state }) => {
  const isBack = Number(state) < depth;
  depth = Number(state);
  if (isBack && !goBack()) history.back();
});
for (const card of findAll("dialog")) card.addEventListener("close", () => rest());
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    // The browser would also close a card, or empty the search, without a word to the page.
    event.preventDefault();
    if (!event.repeat) goBack();
  }
  if (document.querySelector("dialog[open]")) return;
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step && !(event.target instanceof HTMLSelectElement)) {
    const all = controls();
    const place = all.findIndex((control) => control === document.activeElement);
    all.at((place + step) % all.length)?.focus();
    event.preventDefault();
  }
});
