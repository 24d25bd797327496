// What follows from the page's content: the lit cell, and what a screen reader says.

const READ_OUT = ".bj-verdict, .bj-banner, .bj-label, .bj-summary, .bj-result-page .bj-tile, .bj-history, .bj-why-sheet p, .bj-confirm .widget-html";

function followFelt(root, voice, signal) {
  const follow = () => {
    for (const lit of root.querySelectorAll(".bj-lit")) {
      lit.classList.remove("bj-lit");
      lit.ariaCurrent = null;
    }
    for (const marker of root.querySelectorAll("[data-light]")) {
      const cell = marker.closest(".bj-table").querySelector(`[data-cell~=${marker.dataset.light}]`);
      if (!cell) continue;
      const upcard = cell.closest("table").rows[0].cells[cell.cellIndex];
      for (const part of [cell, upcard, cell.parentNode.cells[0]]) part.classList.add("bj-lit");
      cell.ariaCurrent = "true";
    }
    // A figure's labels are a jumble when read out; its words stand after it.
    for (const figure of root.querySelectorAll(".js-plotly-plot")) figure.ariaHidden = "true";
    const words = [...root.querySelectorAll(READ_OUT)]
      .filter((node) => !node.closest(".lm-mod-hidden, .bj-hidden"))
      .map((node) => (node.matches(".bj-tile, .bj-history") ? node.innerText : node.textContent))
      .join(". ");
    if (voice.textContent !== words) voice.textContent = words;
  };
  const observer = new MutationObserver(follow);
  observer.observe(root, { subtree: true, childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
  follow();
}
