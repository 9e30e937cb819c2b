// The result of a match, and what the rival does about a rematch.

import { rivalAwayFor, state, tooLate, uncountedHits } from "./match.js";
import { field, find, show, write } from "./page.js";
import { rest } from "./taps.js";

/** @type {boolean | undefined} Whether the rival wants a rematch or has left, if either. */
let isOfferOpen;

/**
 * @param {Rules} rules
 * @param {Result} result
 */
export function showResult(rules, { headline, remarks, reward, account }) {
  const hasRisen = account.experience < reward.experience;
  write("#result h1", headline);
  find("#result h1").className = `personal ${reward.verdict}`;
  write("#remarks", [...remarks, ...(uncountedHits() > 0 ? [tooLate(uncountedHits())] : [])].join(" "));
  write("#your-name", state.you.name);
  write("#your-score", state.you.score);
  write("#rival-name", state.rival.name);
  write("#rival-score", state.rival.score);
  write("#experience", `+${reward.experience}`);
  write("#gold", `+${reward.gold}`);
  const progress = `${account.experience} of ${account.next_level_at} experience for level ${account.level + 1}`;
  write("#level", hasRisen ? `You are now level ${account.level}!` : progress);
  find("#level").classList.toggle("gold", hasRisen);
  drawOffer();
  show("result");
  // A tap that comes at once was meant for a mole.
  rest(1000 * rules.calm_seconds);
}

/** @param {boolean | undefined} isOpen */
export function takeOffer(isOpen) {
  isOfferOpen = isOpen;
  drawOffer();
}

export function drawOffer() {
  const hasLeft = isOfferOpen === false;
  const news = hasLeft ? "has left." : rivalAwayFor() > 0 ? "is away." : isOfferOpen && "wants a rematch!";
  write("#offer", news && state ? `${state.rival.name} ${news}` : "");
  write("#waiting-news", !hasLeft && rivalAwayFor() > 0 ? "Your rival is away." : "");
  field("#rematch").disabled = hasLeft;
}
