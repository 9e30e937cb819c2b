// The screen of a match: the server's last state, carried on by the browser's own clock.

import { isAway, send } from "./connection.js";
import { holes } from "./lawn.js";
import { copyOf, field, find, findAll, picture, screen, show, write } from "./page.js";
import { wish } from "./wishes.js";

const CLOCK_MILLISECONDS = 100;

/** @type {Rules} */
let rules;
/** @type {MatchState} */
export let state;
/** When the countdown ends on the browser's clock, going by the state that came quickest. */
let startsAt = 0;
let lastSeen = 0;
let blockedUntil = 0;
let askingUntil = 0;
let rivalAwayUntil = 0;
/** @type {Set<number>} The moles on which this page has drawn a hit. */
const struck = new Set();
let [hitsBeforeReload, lostHits] = [0, 0];
/** Until when the lawn speaks of the network, and of the hits that it has just lost. */
let [absenceUntil, lossUntil, loss] = [0, 0, ""];
/** Until when it says that the player has come back to the page, which is no fault of the network. */
let returnUntil = 0;

const now = () => performance.now() / 1000;
/** The seconds since the end of the countdown. */
const time = () => now() - startsAt;
export const rivalAwayFor = () => rivalAwayUntil - now();
/** How many of the hits that were drawn the server has not counted, so far. */
export const uncountedHits = () => hitsBeforeReload + struck.size - state.you.hits;
/** @param {number} hits */
export const tooLate = (hits) => `${hits} ${hits === 1 ? "hit" : "hits"} came too late to count.`;

/**
 * @param {Rules} currentRules
 * @param {MatchState} first After a reload, the match is under way in it.
 */
export function startMatch(currentRules, first) {
  [rules, state, startsAt, hitsBeforeReload] = [currentRules, first, Infinity, first.you.hits];
  lastSeen = askingUntil = rivalAwayUntil = lostHits = absenceUntil = lossUntil = returnUntil = 0;
  struck.clear();
  for (const hole of holes.values()) hole.show("");
  for (const side of findAll(".side")) side.replaceChildren(copyOf("side"));
  find("#belt").replaceChildren(...first.items.map(beltItem));
  show("match");
}

/** @param {MatchState} latest A mole that has sunk while this was on its way is not shown. */
export function takeState(latest) {
  state = latest;
  startsAt = Math.min(startsAt, now() - state.time);
  if (time() - state.time > rules.late_news_seconds) noteAbsence();
  for (const hole of holes.values()) {
    if (hole.scene === "up" && hole.mole && hole.mole.sinks_at <= time()) hole.show("");
  }
  for (const mole of state.moles) {
    const [hole, secondsLeft] = [holes.get(mole.hole), mole.sinks_at - time()];
    if (mole.number <= lastSeen) hole?.confirm(mole);
    else if (secondsLeft > 0 && !mole.is_hit) hole?.raise(mole, secondsLeft, rules.rise_seconds);
    lastSeen = Math.max(lastSeen, mole.number);
  }
  const lost = uncountedHits() - state.moles.filter((mole) => struck.has(mole.number) && !mole.is_hit).length;
  if (lost > lostHits) [loss, lossUntil] = [tooLate(lost - lostHits), now() + rules.notice_seconds];
  lostHits = Math.max(lostHits, lost);
  draw();
}

export function noteAbsence() {
  if (now() > returnUntil) absenceUntil = now() + rules.notice_seconds;
}

/** @param {number} seconds How much longer the rival's place is kept; 0 for a rival who is back. */
export function noteRivalAway(seconds) {
  rivalAwayUntil = now() + seconds;
}

/** @param {number} digit */
function swing(digit) {
  const hole = holes.get(digit);
  if (!hole || now() < blockedUntil || time() < Math.max(0, state.you.frozen_until)) return;
  if (hole.scene === "up" && hole.mole) {
    struck.add(hole.mole.number);
    send({ type: "Swing", hole: digit, mole: hole.mole.number });
    hole.show(hole.mole.kind === "bomb" ? "blast" : "hit", rules.dazed_seconds);
    // A second tap on a mole that was just hit is no miss, and nor is one on a lawn that gets no moles.
  } else if (hole.scene === "" && !isAway()) {
    send({ type: "Swing", hole: digit, mole: 0 });
    hole.show("miss", rules.miss_seconds);
    blockedUntil = now() + rules.miss_seconds;
  }
}

/** @param {string | undefined} item */
function use(item) {
  if (item && state.ready.includes(item)) send({ type: "Use", item });
}

/**
 * @param {string} item
 * @param {number} place
 */
function beltItem(item, place) {
  const button = find("button", copyOf("belt-item"));
  picture(button, item);
  write("b", item, button);
  write("kbd", rules.item_keys[place].toUpperCase(), button);
  let usedAt = -Infinity;
  button.onpointerdown = ({ timeStamp }) => {
    if (timeStamp - usedAt < 1000 * rules.double_tap_seconds || !state.ready.includes(item)) return;
    usedAt = timeStamp;
    use(item);
  };
  return button;
}

function draw() {
  if (screen !== "match") return;
  if (isAway()) noteAbsence();
  const { you } = state;
  const frozenFor = Math.ceil(you.frozen_until - time());
  drawSide("#you", you);
  drawSide("#rival", state.rival);
  write("#clock", Math.max(0, Math.ceil(rules.match_seconds - Math.max(time(), 0))));
  write("#countdown", time() < 0 ? `Get ready: ${Math.ceil(-time())}` : "");
  write("#banner", frozenFor > 0 ? `Frozen for ${frozenFor} s` : streakOf(you));
  write("#notice", noticeOf(state));
  write("#give-up", now() < askingUntil ? "Again to give up, and earn nothing" : "Give up");
  find("#banner").classList.toggle("gold", frozenFor <= 0 && you.multiplier > 1);
  find("#lawn").classList.toggle("frozen", frozenFor > 0);
  find("#lawn").classList.toggle("shielded", time() < you.shielded_until);
  findAll("#belt button").forEach((button, place) => {
    const isReady = state.ready.includes(state.items[place]);
    const terms = rules.items.find(({ name }) => name === state.items[place]);
    button.classList.toggle("ready", isReady);
    write("span", isReady ? "Ready" : `${terms?.energy} energy`, button);
  });
}

/** @param {MatchState} state */
function noticeOf({ you, rival }) {
  if (isAway()) return "The network is away…";
  const absence = now() < returnUntil ? "You were away." : now() < absenceUntil ? "The network was away." : "";
  const news = `${absence} ${now() < lossUntil ? loss : ""}`.trim();
  if (news) return news;
  if (rivalAwayFor() > 0) return `${rival.name} is away: ${Math.ceil(rivalAwayFor())} s to come back`;
  return you.misses >= rules.free_misses ? "Aim! Each miss now costs a point." : "";
}

/** @param {Side} side */
function streakOf({ streak, multiplier }) {
  if (multiplier > 1) return `${streak} in a row: points ×${multiplier}`;
  return streak > 1 ? `${streak} in a row` : "";
}

/**
 * @param {string} id
 * @param {Side} side
 */
function drawSide(id, side) {
  write(`${id} .name`, side.name);
  write(`${id} .score`, side.score);
  field(`${id} progress`).value = `${side.energy / rules.max_energy}`;
  const names = Array.from({ length: rules.hearts }, (_, place) => (place < side.hearts ? "Health" : "lost-heart"));
  const effects = { Freeze: time() < side.frozen_until, Shield: time() < side.shielded_until, Bomb: side.bombs > 0 };
  const atWork = Object.entries(effects).flatMap(([name, isOn]) => (isOn ? [name] : []));
  const icons = find(`${id} .icons`);
  const label = [`${side.hearts} hearts`, ...atWork].join(", ");
  if (icons.ariaLabel === label) return;
  icons.ariaLabel = label;
  icons.replaceChildren(...[...names, ...atWork].map(icon));
}

/** @param {string} name */
function icon(name) {
  const svg = copyOf("icon");
  picture(svg, name);
  return svg;
}

// A hit counts as the finger lands. A click would come only when it lifts.
for (const hole of holes.values()) hole.element.onpointerdown = () => swing(hole.digit);
find("#match").oncontextmenu = (event) => event.preventDefault();
find("#give-up").onclick = () => {
  if (now() < askingUntil) wish({ type: "GiveUp" });
  askingUntil = now() + rules.asking_seconds;
  draw();
};
addEventListener("keydown", (event) => {
  if (screen !== "match" || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // A code names the key's place, whatever the layout types there.
  const place = event.code.replace(/^(Digit|Numpad|Key)/, "").toLowerCase();
  const slot = [place, event.key].map((key) => rules.item_keys.indexOf(key)).find((at) => at >= 0);
  swing(Number(place));
  if (slot !== undefined) use(state.items[slot]);
});
document.addEventListener("visibilitychange", () => {
  if (screen === "match" && !document.hidden) [absenceUntil, returnUntil] = [0, now() + rules.notice_seconds];
});
setInterval(draw, CLOCK_MILLISECONDS);
