// Small helpers that the other modules share.

export const CONNECTED = "bj-connected"; // an event on the window, when a drop is over
export const ownsPage = document.body.dataset.voila !== undefined;
export const isShown = (node) => node.offsetParent !== null;
export const findShown = (root, selector) => [...root.querySelectorAll(selector)].find(isShown);

export function watch(root, changes, signal, act) {
  const observer = new MutationObserver(act);
  observer.observe(root, { subtree: true, ...changes });
  signal.addEventListener("abort", () => observer.disconnect());
}

// Where a pointer is, from the shell's corner and in the shell's own pixels.
export function pointIn(root, { clientX, clientY }) {
  const zoom = Number(getComputedStyle(root).getPropertyValue("--zoom"));
  const { left, top, width } = root.getBoundingClientRect();
  const scale = width / root.offsetWidth; // the zoom, but 1 in Safari, whose rectangles leave it out
  return { x: clientX / zoom - left / scale, y: clientY / zoom - top / scale };
}

// The turn is drawn with the cards, so it always names the decision that the player sees.
export function shownTurn(root) {
  const marked = findShown(root, "[data-turn]");
  return marked ? Number(marked.dataset.turn) : null;
}

// A button's id, with what Python has declared about it (see Control in panel.py).
// A button can be on the page a moment before that has arrived.
export function controlOf(model, button) {
  const id = [...button.classList].find((name) => name.startsWith("bj-id-"));
  return id ? { id, ...model.get("controls")[id] } : null;
}
