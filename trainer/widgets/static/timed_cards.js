// Turns the cards of render/count/deck.py. They all come at once, so a slow link cannot spoil the pace.

import { findShown, isShown, ownsPage, watch } from "./page.js";

const LEAD_IN_MS = 1200;
const UNFINISHED = ".bj-timed:not([data-seconds])";

// Shows the next card, or after the last of them the question.
function turn(deck) {
  const felt = deck.closest(".bj-felt");
  const waiting = deck.querySelectorAll("template:not([data-question])");
  deck.turns ??= waiting.length;
  deck.begunAt ??= performance.now();
  deck.querySelector(".bj-fan").replaceWith(waiting[0].content);
  waiting[0].remove();
  felt.querySelector(".bj-banner")?.remove();
  felt.querySelector(".bj-meter").style.setProperty("--left", `${100 * (1 - (waiting.length - 1) / deck.turns)}%`);
  if (waiting.length > 1) return;
  deck.dataset.seconds = (performance.now() - deck.begunAt) / 1000;
  // The button that turns the cards is about to go, and the keys would go with it.
  if (felt.contains(document.activeElement)) felt.closest(".bj").focus({ preventScroll: true });
  felt.querySelector(".bj-middle").replaceChildren(deck.querySelector("[data-question]").content);
}

// Each card is due at a fixed time from the first, so late timers do not add up.
function keepPace(deck, signal) {
  const each = Number(deck.dataset.eachMs);
  let due = performance.now() + LEAD_IN_MS;
  let paused = false;
  const tick = () => {
    if (signal.aborted || !deck.isConnected || !deck.matches(UNFINISHED)) return;
    const now = performance.now();
    if (document.hidden || !isShown(deck)) {
      [paused, due] = [true, now + each];
    } else if (paused) {
      [paused, due] = [false, now + LEAD_IN_MS];
    } else {
      turn(deck);
      due = Math.max(due + each, now + each / 2); // after a stall, no card flashes by unseen
    }
    setTimeout(tick, due - now);
  };
  setTimeout(tick, LEAD_IN_MS);
}

export function turnTimedCards(root, signal) {
  const begun = new WeakSet();
  const begin = () => {
    const deck = root.querySelector(UNFINISHED);
    if (!deck || begun.has(deck)) return;
    begun.add(deck);
    if (deck.dataset.eachMs !== "0") keepPace(deck, signal);
  };
  watch(root, { childList: true }, signal, begin);
  begin();

  const byHand = () => findShown(root, `${UNFINISHED}[data-each-ms="0"]`);
  root.addEventListener("click", ({ target }) => {
    const deck = target.closest(".bj-felt") && byHand();
    if (deck) turn(deck);
  }, { signal });
  window.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== " " && key !== "ArrowRight") return;
    const isOurs = root.contains(target) || (ownsPage && target === document.body);
    const deck = isOurs && !target.matches("button, input, select, [role=tab]") && byHand();
    if (!deck) return;
    event.preventDefault();
    if (!event.repeat) turn(deck);
  }, { capture: true, signal });
}
