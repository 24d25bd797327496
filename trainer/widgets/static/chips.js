// The Bacc·Jack table: chips put on spots by tap, drag or key, and the pace of a round.

import { controlOf, isShown, shownTurn, watch } from "./page.js";

const TAKE_BACK = 0;
const DRAG_PIXELS = 6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const spotAt = (node) => node?.closest?.("[data-spot]");

// With no chip, Python takes the one in the player's hand.
const bet = (root, send, spot, chip) =>
  send({ type: "bet", spot: spot.dataset.spot, chip, turn: shownTurn(root) });
const move = (root, send, source, spot) =>
  send({ type: "move", source: source.dataset.spot, spot: spot.dataset.spot, turn: shownTurn(root) });

// The nearest spot in that direction, as they lie on the felt.
function neighbour(spot, spots, [right, down]) {
  const from = spot.getBoundingClientRect();
  const distance = (other) => {
    const to = other.getBoundingClientRect();
    const x = (to.left + to.right - from.left - from.right) / 2;
    const y = (to.top + to.bottom - from.top - from.bottom) / 2;
    const ahead = x * right + y * down;
    return ahead > 1 ? ahead + Math.abs(x * down) / 2 + Math.abs(y * right) * 9 : Infinity;
  };
  const ahead = [...spots].filter((other) => distance(other) < Infinity);
  return ahead.sort((one, other) => distance(one) - distance(other))[0];
}

export function watchSpots(root, send, signal) {
  const options = { signal };
  // The felt is drawn anew after each bet, which would lose a keyboard user's place.
  let focused = null;
  root.addEventListener("focusin", ({ target }) => (focused = spotAt(target)), options);
  watch(root, { childList: true }, signal, () => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    root.querySelector(`[data-spot="${focused.dataset.spot}"]`)?.focus({ preventScroll: true });
  });

  // Pointers are left to dragChips: a click is lost if the felt is redrawn in the middle of it.
  root.addEventListener("click", ({ target, detail }) => {
    if (!detail && spotAt(target)) bet(root, send, spotAt(target));
  }, options);
  root.addEventListener("keydown", (event) => {
    const spot = spotAt(event.target);
    if (!spot) return;
    if (["Delete", "Backspace"].includes(event.key)) bet(root, send, spot, TAKE_BACK);
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    neighbour(spot, root.querySelectorAll("[data-spot]"), ARROWS[event.key])?.focus();
  }, options);
}

export function dragChips(root, model, send, signal) {
  const options = { capture: true, signal };
  let drag = null;
  const under = (event) => spotAt(document.elementFromPoint(event.clientX, event.clientY));
  const hover = (spot) => {
    root.querySelector(".bj-target")?.classList.remove("bj-target");
    spot?.classList.add("bj-target");
  };
  const end = () => {
    drag?.ghost?.remove();
    drag = null;
    hover(null);
  };

  root.addEventListener("pointerdown", (event) => {
    const source = event.target.closest(".bj-baccjack .bj-chip, [data-spot]");
    if (!source || event.button || source.disabled) return;
    end();
    const piece = source.matches(".bj-chip") ? source : source.querySelector(".bj-stake:not(.bj-paid)");
    const chip = piece === source ? controlOf(model, source)?.chip : piece?.dataset.chip;
    drag = { source, piece, chip, x: event.clientX, y: event.clientY };
  }, options);

  window.addEventListener("pointermove", (event) => {
    if (!drag?.piece || drag.source.ariaDisabled) return;
    if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PIXELS) return;
    if (!drag.ghost) {
      drag.ghost = root.appendChild(document.createElement("div"));
      drag.ghost.className = `bj-ghost bj-chip-${drag.chip}`;
      drag.ghost.textContent = drag.piece.textContent;
    }
    const shell = root.getBoundingClientRect();
    const zoom = shell.width / root.offsetWidth;
    drag.ghost.style.translate = `${(event.clientX - shell.left) / zoom}px ${(event.clientY - shell.top) / zoom}px`;
    hover(under(event));
  }, options);

  window.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const { source, ghost, chip } = drag;
    const spot = under(event);
    end();
    if (!source.dataset.spot) {
      if (ghost && spot) bet(root, send, spot, chip);
    } else if (spot?.dataset.spot === source.dataset.spot) bet(root, send, spot);
    else if (ghost && spot) move(root, send, source, spot);
    else if (ghost) bet(root, send, source, TAKE_BACK);
    setTimeout(() => root.focus({ preventScroll: true })); // so that Space deals
  }, options);
  window.addEventListener("pointercancel", end, options);
}

// Asks for a round's next step when this one's time is up, and only while someone can see it.
export function paceReplay(root, send, signal) {
  const timer = setInterval(() => {
    const cue = root.querySelector("[data-wait]");
    if (!cue || !isShown(cue.parentNode) || document.hidden) return;
    cue.waited = (cue.waited ?? 0) + 100;
    if (cue.waited !== Number(cue.dataset.wait)) return;
    send({ type: "advance", step: Number(cue.dataset.step), turn: shownTurn(root) });
  }, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
}
