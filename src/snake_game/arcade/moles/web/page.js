// Finding and filling the page's elements, and going from one screen to another.

/** The id of the section that shows. */
export let screen = "loading";

export const hasMouse = () => matchMedia("(hover: hover)").matches;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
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
  for (const element of findAll(selector, within)) {
    if (element.textContent !== `${text}`) element.textContent = `${text}`;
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

/** @param {string} id */
export function show(id) {
  screen = id;
  for (const section of findAll("section")) section.hidden = section.id !== id;
  tellNews("");
  scrollTo(0, 0);
  keepBackButtonHere();
  // On a phone, the focus would bring up the keyboard.
  if (hasMouse()) controls()[0]?.focus();
}

function controls() {
  const all = findAll(`#${screen} :is(button, input, select):enabled:not([tabindex])`);
  return all.filter((control) => control.offsetParent !== null);
}

/** A phone's own Back button then goes back one screen, and does not leave the game. */
function keepBackButtonHere() {
  if (findAll(`#${screen} .back`).length && !history.state) history.pushState(true, "");
}

function goBack() {
  if (!document.querySelector("dialog[open]")) findAll(`#${screen} .back`)[0]?.click();
  keepBackButtonHere();
}

addEventListener("popstate", goBack);
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.repeat) goBack();
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step && !(event.target instanceof HTMLSelectElement)) {
    const all = controls();
    const place = all.findIndex((control) => control === document.activeElement);
    all.at((place + step) % all.length)?.focus();
    event.preventDefault();
  }
});
