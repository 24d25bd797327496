// The page's side of a frame (see bridge.py). The other scripts are joined to this one.

const NARROWEST_PIXELS = 350;

const ownsPage = document.body.dataset.voila !== undefined;
const isShown = (node) => node.offsetParent !== null;
const findShown = (root, selector) => [...root.querySelectorAll(selector)].find(isShown);

function watch(root, changes, signal, act) {
  const observer = new MutationObserver(act);
  observer.observe(root, { subtree: true, ...changes });
  signal.addEventListener("abort", () => observer.disconnect());
}

// The turn is drawn with the cards, so it always names the decision that the player sees.
function shownTurn(root) {
  const marked = findShown(root, "[data-turn]");
  return marked ? Number(marked.dataset.turn) : null;
}

function watchWidth(root, model, signal) {
  let timer = null;
  let zoom = 1;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    clearTimeout(timer);
    if (!contentRect.width) return;
    timer = setTimeout(() => {
      // In JupyterLab a phone leaves less room than the narrowest layout needs, so all is scaled.
      model.set("width", Math.floor(contentRect.width * zoom));
      const share = Math.floor((20 * root.offsetWidth * zoom) / NARROWEST_PIXELS + 0.1) / 20;
      zoom = root.style.width ? 1 : Math.max(0.6, Math.min(1, share));
      root.style.setProperty("--zoom", zoom);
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
      keepFocus(root, signal);
      unclip(root);
      lightCells(root, signal);
      readOut(root, voice, signal);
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
