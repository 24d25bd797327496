// The page's side of look_up.py: clicks on any chart, and the form.

import { isShown, pointIn, watch } from "./page.js";

export function watchLookUps(root, send, signal) {
  root.addEventListener("click", ({ target }) => {
    const cell = target.closest("[data-chart] [data-cell]");
    if (!cell) return;
    const [first] = cell.dataset.cell.split(" "); // a merged row stands for several
    if (cell.closest(".bj-editable")) return send({ type: "square", cell: first });
    send({ type: "look-up", chart: cell.closest("[data-chart]").dataset.chart, cell: first });
  }, { signal });

  root.addEventListener("submit", (event) => {
    if (!event.target.closest(".bj-look-up")) return;
    event.preventDefault();
    send({ type: "look-up", text: event.target.elements.hand.value });
  }, { signal });

  // JupyterLab cancels the Enter that would submit the form.
  root.addEventListener("keydown", (event) => {
    const { key, target, shiftKey, ctrlKey, metaKey, isComposing } = event;
    if (key !== "Enter" || shiftKey || ctrlKey || metaKey || isComposing) return;
    if (!target.matches(".bj-look-up form > *")) return;
    event.preventDefault();
    target.form.requestSubmit();
  }, { capture: true, signal });

  // The sheet opens on the side away from the chart, so that the next cell can be clicked.
  root.addEventListener("pointerdown", (event) => {
    const { target } = event;
    if (target.closest(".bj-look-up")) return;
    const onTheRight = pointIn(root, event).x > root.offsetWidth / 2;
    if (target.closest(".bj-chart, .bj-plot")) root.toggleAttribute("data-look-left", onTheRight);
    else if (target.closest(".bj-button-look-up")) root.removeAttribute("data-look-left");
  }, { capture: true, signal });

  let opener = null;
  watch(root, { childList: true, attributeFilter: ["class"] }, signal, () => {
    const sheet = root.querySelector(".bj-look-up");
    const field = sheet?.querySelector("[data-focus]");
    if (field && isShown(field)) {
      field.removeAttribute("data-focus");
      opener = document.activeElement;
      field.focus({ preventScroll: true });
    } else if (opener && sheet.matches(".bj-hidden")) {
      if (opener.matches(".bj-button-look-up")) opener.focus({ preventScroll: true });
      opener = null;
    }
  });
}
