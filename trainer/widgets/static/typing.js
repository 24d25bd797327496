// ipywidgets holds back a field's newest text until the kernel has taken the text before it, so
// on a slow link a press could overtake the last letters.

// Returns a `send` that, after any typing, lets one message go there and back before a press.
export function afterTyping(root, model, send, signal) {
  let [typed, heldPress] = [false, null];
  const onInput = ({ target }) => {
    if (target.closest(".widget-text, .widget-textarea")) typed = true;
  };
  const onMessage = ({ answered }) => {
    if (answered !== "typed" || !heldPress) return;
    send(heldPress);
    [typed, heldPress] = [false, null];
  };
  root.addEventListener("input", onInput, { capture: true, signal });
  model.on("msg:custom", onMessage);
  signal.addEventListener("abort", () => model.off("msg:custom", onMessage));
  return (message) => {
    if (!typed || message.type !== "press") return send(message);
    heldPress = message;
    send({ type: "typed" });
  };
}
