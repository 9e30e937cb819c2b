// The shop and the inventory: two lists of items.

import { ask } from "./connection.js";
import { copyOf, field, find, findAll, picture, write } from "./page.js";
import { rest } from "./taps.js";
import { wish } from "./wishes.js";

/** @type {Set<string>} What "Can buy" lists. No row goes while it is ticked, or another would move under the finger. */
const buyable = new Set();

/**
 * @param {Rules} rules
 * @param {Account} account
 */
export function drawShop(rules, account) {
  const [key, direction] = /** @type {["gold" | "level", string]} */ (field("#order").value.split(" "));
  const sought = field("#search").value.trim().toLowerCase();
  const named = rules.items.filter(({ name }) => name.toLowerCase().includes(sought));
  if (!field("#can-buy").checked) buyable.clear();
  for (const name of account.can_buy) buyable.add(name);
  const rows = (named.length ? named : rules.items.filter(({ effect }) => effect.toLowerCase().includes(sought)))
    .filter(({ name }) => !field("#can-buy").checked || buyable.has(name))
    .sort((first, second) => (first[key] - second[key]) * Number(direction))
    .map((terms) => {
      const isOwned = account.owned.includes(terms.name);
      const note = isOwned ? "Owned" : `Level ${terms.level}, ${terms.gold} gold`;
      const row = itemRow(terms, note, isOwned, "Buy", { type: "Buy", item: terms.name });
      find("button", row).hidden = isOwned;
      find("button", row).classList.toggle("primary", account.can_buy.includes(terms.name));
      return row;
    });
  fill("#shop ul", rows, "No item fits.");
}

/**
 * @param {Rules} rules
 * @param {Account} account
 */
export function drawInventory(rules, { owned, equipped }) {
  write("#carry", `Carry up to ${rules.item_keys.length} items into a match.`);
  const rows = rules.items
    .filter(({ name }) => owned.includes(name))
    .map((terms) => {
      const others = equipped.filter((item) => item !== terms.name);
      return equipped.includes(terms.name)
        ? itemRow(terms, "Equipped", true, "Put away", { type: "Equip", items: others })
        : itemRow(terms, "Not equipped", false, "Equip", { type: "Equip", items: [...others, terms.name] });
    });
  fill("#inventory ul", rows, "You own nothing yet. Try the shop.");
}

/**
 * @param {Terms} terms
 * @param {string} note
 * @param {boolean} isGood
 * @param {string} verb
 * @param {GameRequest} request
 */
function itemRow(terms, note, isGood, verb, request) {
  const row = copyOf("item-row");
  picture(row, terms.name);
  write("b", terms.name, row);
  write(".note", note, row);
  write(".effect", `${terms.effect}, for ${terms.energy} energy`, row);
  write("button", verb, row);
  find(".note", row).classList.toggle("good", isGood);
  find("button", row).ariaLabel = `${verb} ${terms.name}`;
  find("button", row).onclick = () => ask(request, wish);
  return row;
}

/**
 * Replace a list's rows, and keep the keyboard's focus at its place.
 * @param {string} list
 * @param {Node[]} rows
 * @param {string} ifEmpty
 */
function fill(list, rows, ifEmpty) {
  const place = findAll(`${list} button`).findIndex((button) => button === document.activeElement);
  find(list).replaceChildren(...(rows.length ? rows : [ifEmpty]));
  findAll(`${list} button`)[place]?.focus();
  if (find(list).offsetParent) rest();
}
