// The number pad of render/count/number_pad.py. It is in use while a question is marked data-asks.
// Typing stays on the page, and the number goes in one message with its turn, so none is half sent.

import { findShown, ownsPage, shownTurn, watch } from "./page.js";

const PART_OF_A_NUMBER = /^[-+.,\d]$/;

export function watchNumberPad(root, send, signal) {
  const fieldInUse = () => findShown(root, ".bj-pad:enabled input");
  const hasTheKeys = (node) => root.contains(node) || (ownsPage && node === document.body);
  const isBusy = (node) => node.matches("select, textarea, input[type=text], [role=tab]");

  const submit = (field) => {
    if (!field.value.trim()) return;
    const seconds = Number(findShown(root, "[data-seconds]")?.dataset.seconds ?? 0);
    send({ type: "number", text: field.value, seconds, turn: shownTurn(root) });
    field.value = "";
  };

  watch(root, { childList: true }, signal, () => {
    for (const pad of root.querySelectorAll(".bj-pad")) {
      const asked = pad.closest(".bj-main")?.querySelector("[data-asks]");
      if (pad.disabled === !asked) continue;
      const [field, focused] = [pad.querySelector("input"), document.activeElement];
      if (pad.contains(focused)) root.focus({ preventScroll: true });
      [pad.disabled, field.value] = [!asked, ""];
      if (asked && hasTheKeys(focused) && !isBusy(focused)) field.focus({ preventScroll: true });
    }
  });

  root.addEventListener("click", ({ target }) => {
    const key = target.dataset.types;
    const field = key && fieldInUse();
    if (!field) return;
    if (key === "enter") submit(field);
    else if (key === "back") field.value = field.value.slice(0, -1);
    else if (key !== "-") field.value += key;
    else field.value = field.value.startsWith("-") ? field.value.slice(1) : `-${field.value}`;
    field.focus({ preventScroll: true });
  }, { signal });

  window.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !hasTheKeys(event.target)) return;
    if (event.key !== "Enter" && !PART_OF_A_NUMBER.test(event.key)) return;
    const field = fieldInUse();
    if (!field) return;
    if (event.key === "Enter") {
      if (event.target === field && !event.shiftKey) submit(field);
    } else if (!isBusy(event.target)) {
      field.focus({ preventScroll: true }); // the character then lands in it
    }
  }, { capture: true, signal });
}
