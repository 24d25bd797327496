// Keeping the focus, and whatever has just opened, where the player can find them.

const ASKING = ".bj-rules-sheet, .bj-detail, .bj-confirm";

function keepFocus(root, signal) {
  let opener = null;
  const reveal = (sheet) => {
    sheet.scrollIntoView({ block: "nearest" });
    const focused = document.activeElement;
    if (!sheet.matches(ASKING) || !focused.matches("button:focus-visible")) return;
    opener = focused;
    sheet.querySelector("button, select").focus();
  };
  const observer = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
      const opened = oldValue?.includes("bj-hidden") && !target.matches(".bj-hidden");
      if (opened && target.matches(`.bj-sheet, ${ASKING}`)) reveal(target);
    }
    for (const button of root.querySelectorAll(".bj-picked, [aria-pressed]")) {
      button.ariaPressed = button.matches(".bj-picked");
    }
    // Keys would be lost with the focus on a button that is disabled or hidden.
    const focused = document.activeElement;
    if (!root.contains(focused) || !(focused.disabled || focused.closest(".bj-hidden"))) return;
    const back = focused.closest(ASKING) && opener && isShown(opener) && !opener.disabled;
    (back ? opener : root).focus({ preventScroll: !back });
    opener = null;
  });
  observer.observe(root, { subtree: true, attributeFilter: ["disabled", "class"], attributeOldValue: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

// JupyterLab clips an output, and then neither a notice nor a cell's history can stay on screen.
function unclip(root) {
  for (let box = root.parentElement; box && !box.matches(".jp-Cell"); box = box.parentElement) {
    if (!box.closest(".jp-Cell:not(.jp-mod-outputsScrolled)")) return;
    if (!box.style.overflow) Object.assign(box.style, { overflow: "visible", minWidth: 0 });
  }
}
