// Small helpers that the other modules share.

export const ownsPage = document.body.dataset.voila !== undefined;
export const isShown = (node) => node.offsetParent !== null;
export const findShown = (root, selector) => [...root.querySelectorAll(selector)].find(isShown);

export function watch(root, changes, signal, act) {
  const observer = new MutationObserver(act);
  observer.observe(root, { subtree: true, ...changes });
  signal.addEventListener("abort", () => observer.disconnect());
}

// The turn is drawn with the cards, so it always names the decision that the player sees.
export function shownTurn(root) {
  const marked = findShown(root, "[data-turn]");
  return marked ? Number(marked.dataset.turn) : null;
}

// What Python has declared about a button (see Control in panel.py), with its id.
export function controlOf(model, button) {
  const controls = model.get("controls");
  const id = Object.keys(controls).find((each) => button.classList.contains(each));
  return id ? { id, ...controls[id] } : null;
}
