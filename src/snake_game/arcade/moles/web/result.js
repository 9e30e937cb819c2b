// The result of a match, and what the rival does about a rematch.

import { rivalAwayFor, state, tooLate, uncountedHits } from "./match.js";
import { field, find, show, write } from "./page.js";
import { rest } from "./taps.js";

/** @type {RematchOffer | undefined} The server's last word about a rematch, if any. */
let offer;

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

/** @param {RematchOffer | undefined} latest */
export function takeOffer(latest) {
  offer = latest;
  drawOffer();
}

export function drawOffer() {
  const isClosed = offer?.is_open === false;
  const isAway = !isClosed && rivalAwayFor() > 0;
  write("#offer", isAway && state ? `${state.rival.name} is away.` : (offer?.news ?? ""));
  find("#offer").classList.toggle("muted", isClosed || isAway);
  write("#waiting-news", isAway ? "Your rival is away." : "");
  field("#rematch").disabled = isClosed;
}
