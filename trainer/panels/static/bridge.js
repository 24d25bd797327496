// The page's side of a frame (see bridge.py). Buttons name themselves with classes:
// bj-press-NAME, and bj-key-KEY for their key.

const PATIENCE_MS = 5000;
const DOUBLE_CLICK_MS = 300;
const LIVE_MS = 1000;
const TEXT_ENTRY = "textarea, select, [contenteditable], input:not([type=checkbox])";
const READ_OUT = ".bj-verdict, .bj-banner, .bj-label, .bj-summary, .bj-result-page .bj-tile";
const ownsPage = document.body.dataset.voila !== undefined;

const inClass = ownsPage && /^\/(class|teacher)\//.test(location.pathname);
const LEFT_CLASS = "This page has lost touch with the class. Reload it to carry on.";

const isShown = (node) => node.offsetParent !== null;
const findShown = (root, selector) => [...root.querySelectorAll(selector)].find(isShown);

// The turn is drawn with the cards, so it always names the decision that the player sees.
function shownTurn(root) {
  const marked = findShown(root, "[data-turn]");
  return marked ? Number(marked.dataset.turn) : null;
}

// Sends messages, and says so on the page when the kernel is gone or does not answer.
function connect(model, banner, signal, onAnswer) {
  const mend = ownsPage
    ? "Reload the page to carry on, after starting the trainer again if it was stopped."
    : "Run the notebook's cells again to carry on.";
  let timer = null;
  let lost = false;
  const say = (text) => {
    const words = inClass ? LEFT_CLASS : `${text} Your progress is saved. ${mend}`;
    if (!lost) banner.textContent = text && words;
  };
  const onMessage = (message) => {
    clearTimeout(timer);
    timer = null;
    say("");
    onAnswer(message);
  };
  const onStatus = (_, status) => {
    if (["dead", "restarting", "autorestarting", "terminating"].includes(status)) {
      say("The connection to Python was lost: the kernel stopped.");
      lost = true;
    }
  };
  const onConnection = (_, status) =>
    say(status === "connected" ? "" : "The connection to Python was lost.");

  const kernel = model.widget_manager?.kernel;
  kernel?.statusChanged.connect(onStatus);
  kernel?.connectionStatusChanged.connect(onConnection);
  model.on("msg:custom", onMessage);
  // Voilà drops its kernel as the page goes, which is no news.
  window.addEventListener("beforeunload", () => (banner.hidden = ownsPage), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    kernel?.statusChanged.disconnect(onStatus);
    kernel?.connectionStatusChanged.disconnect(onConnection);
    model.off("msg:custom", onMessage);
  });

  const send = (message) => {
    timer ??= setTimeout(() => say("Python is busy or not answering."), PATIENCE_MS);
    model.send(message);
  };
  return { send, isWaiting: () => timer !== null };
}

function watchPresses(root, send, signal) {
  const options = { capture: true, signal };
  const press = (button, turn) => {
    const name = button.className.match(/bj-press-(\S+)/)[1];
    // Browsers let a page copy only while it handles the press itself.
    if (button.matches(".bj-copy")) copyShare(button.closest(".bj-card"));
    else send({ press: name, turn });
  };
  const takeFocus = () => root.focus({ preventScroll: true });

  // The table may move on between the finger going down and coming up.
  let turnAtPointerDown = null;
  root.addEventListener("pointerdown", () => (turnAtPointerDown = shownTurn(root)), options);

  let lastClick = -Infinity;
  root.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    // So that Space deals after a click, and does not press the same thing again.
    if (byPointer && event.target.closest(".bj-button, .bj-switch")) setTimeout(takeFocus);
    const button = event.target.closest(".bj-button");
    if (!button) return;
    event.stopPropagation(); // the button's own message would not name the turn
    const doubled = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    lastClick = event.timeStamp;
    if (doubled && !button.matches(".bj-chip")) return;
    press(button, byPointer ? turnAtPointerDown : shownTurn(root));
  }, options);

  // Switches and menus send their own message. This follows it, to get an answer.
  root.addEventListener("change", () => setTimeout(() => send({})), options);

  window.addEventListener("keydown", (event) => {
    const target = event.target;
    const inside = root.contains(target);
    if (!inside && !(ownsPage && target === document.body)) return;
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // JupyterLab would take D, D as "delete this cell". Its chords, such as Ctrl+S, still work.
    const forLab = chord || (event.shiftKey && event.key === "Enter");
    if (inside) target.toggleAttribute("data-lm-suppress-shortcuts", !forLab);
    if (chord || (target.matches(TEXT_ENTRY) && event.key !== "Escape")) return;
    if (event.repeat && event.key === "Enter") event.preventDefault();

    const key = event.key === " " ? "space" : event.key.toLowerCase();
    // Someone who tabbed to a control expects Space to work it.
    if (key === "space" && target.matches("button:not([aria-disabled]), input, summary")) return;
    const button = findShown(root, `.bj-key-${CSS.escape(key)}`);
    if (!button || button.closest(".bj-covered")) return;
    event.preventDefault();
    event.stopPropagation();
    // Python knows whether the button is disabled; the page may be a moment behind.
    if (!event.repeat) press(button, shownTurn(root));
  }, options);

  // Keys would be lost with the focus on a button that is disabled or hidden.
  const observer = new MutationObserver(() => {
    for (const button of root.querySelectorAll(".bj-picked, [aria-pressed]")) {
      button.ariaPressed = button.matches(".bj-picked");
    }
    const focused = document.activeElement;
    if (root.contains(focused) && (focused.disabled || focused.closest(".bj-hidden"))) takeFocus();
  });
  observer.observe(root, { subtree: true, attributeFilter: ["disabled", "class"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

// Catches up with play in other tabs and cells. Returns the function that tells them of ours.
function keepUp(root, send, isWaiting, signal) {
  const channel = new BroadcastChannel("blackjack-trainer");
  let timer = null;
  const refresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => isShown(root) && !document.hidden && send({ refresh: true }), 200);
  };
  channel.onmessage = refresh;
  // The teacher's board follows other people's play, of which no tab of this browser can tell.
  const beat = setInterval(() => root.matches(".bj-live") && !isWaiting() && refresh(), LIVE_MS);
  window.addEventListener("focus", refresh, { signal });
  document.addEventListener("visibilitychange", refresh, { signal });
  const observer = new IntersectionObserver(([entry]) => entry.isIntersecting && refresh());
  observer.observe(root);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    clearInterval(beat);
    channel.close();
    observer.disconnect();
  });
  return () => channel.postMessage("moved");
}

// Lights the chart's cell that the felt names, and reads new cards and verdicts out.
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
    const words = [...root.querySelectorAll(READ_OUT)]
      .filter((node) => !node.closest(".lm-mod-hidden, .bj-hidden"))
      .map((node) => (node.matches(".bj-tile") ? node.innerText : node.textContent))
      .join(". ");
    if (voice.textContent !== words) voice.textContent = words;
  };
  const observer = new MutationObserver(follow);
  observer.observe(root, { subtree: true, childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
  follow();
}

function watchWidth(root, model, signal) {
  let timer = null;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    clearTimeout(timer);
    if (!contentRect.width) return;
    timer = setTimeout(() => {
      model.set("width", Math.floor(contentRect.width));
      model.save_changes();
    }, 100);
  });
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
}

export default {
  render({ model, el }) {
    const controller = new AbortController();
    const { signal } = controller;
    el.classList.add("bj-notice");
    const banner = el.appendChild(document.createElement("div"));
    banner.role = "alert";
    const voice = el.appendChild(document.createElement("div"));
    voice.role = "status";

    // A view is rendered before it is put into its parent.
    const start = () => {
      if (signal.aborted) return;
      const root = el.closest(".bj");
      if (!root) return void setTimeout(start, 10);
      root.tabIndex = -1;
      const onAnswer = ({ answered }) => answered.refresh || announce();
      const { send, isWaiting } = connect(model, banner, signal, onAnswer);
      const announce = keepUp(root, send, isWaiting, signal);
      watchPresses(root, send, signal);
      followFelt(root, voice, signal);
      runClocks(root, send, signal);
      watchSpots(root, send, signal);
      dragChips(root, send, signal);
      paceScenes(root, send, signal);
      tellZone(model, signal);
      limitPastes(root, signal);
      watchWidth(root, model, signal);
      root.dataset.ready = "";
    };
    start();
    return () => controller.abort();
  },
};
