// What a drop has lost. On connecting again, Jupyter asks the kernel for the state of all widgets.
// That mends the page, except in two cases, which this finds by listening to the widget protocol:
//
// - A new widget comes before that state, and holds one that was lost. Jupyter then builds it as an
//   error, and keeps it so. Only loading the page again helps.
// - The state is over 4 s late. Jupyter then fetches the missing widgets, but leaves the others stale.

const REFERENCE = "IPY_MODEL_";

function partsOf({ children = [], layout, style }) {
  return [...children, layout, style].filter(Boolean).map((part) => part.replace(REFERENCE, ""));
}

export function watchLosses(model, loadAgain, signal) {
  const manager = model.widget_manager;
  const { kernel } = manager;
  const received = new Set(); // Jupyter may not have built them yet
  const isLost = (id) => !received.has(id) && !manager.has_model(id);
  let [dropped, stateIsDue, stale, broken] = [false, false, false, false];

  const onWholeState = (states) => {
    stateIsDue = false;
    for (const [id, { state }] of Object.entries(states)) {
      received.add(id);
      // The address may have been lost too, and it says which tab to come back to.
      if (broken && state.address) model.set("address", state.address);
    }
  };
  const onMessage = (_, { msg: { header, content }, direction }) => {
    if (!dropped) return;
    const { method, state, states } = content.data ?? {};
    if (method === "request_states") {
      stateIsDue = true;
    } else if (method === "update_states") {
      onWholeState(states);
    } else if (header.msg_type === "comm_info_request") {
      [stateIsDue, stale] = [false, true]; // Jupyter has given up waiting
    } else if (header.msg_type === "comm_open" && direction === "recv") {
      received.add(content.comm_id);
      broken ||= partsOf(state).some(isLost);
    }
    if (broken && !stateIsDue) {
      kernel.anyMessage.disconnect(onMessage);
      loadAgain();
    }
  };
  const onRestored = () => {
    if (stale) model.send({ type: "resend" });
    stale = false;
  };

  const listeners = [
    [kernel.connectionStatusChanged, () => (dropped = true)],
    [kernel.anyMessage, onMessage],
    [manager.restored, onRestored],
  ];
  for (const [source, listener] of listeners) {
    source.connect(listener);
    signal.addEventListener("abort", () => source.disconnect(listener));
  }
}
