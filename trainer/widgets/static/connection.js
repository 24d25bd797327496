// Talking to the kernel, and keeping up with other tabs.

import { isShown, ownsPage } from "./page.js";

const PATIENCE_MS = 5000;
const LIVE_MS = 1000;
const LEFT_CLASS = "This page has lost touch with the class. Reload it to carry on.";

// Sends messages, and says so on the page when the kernel is gone or does not answer.
export function connect(model, banner, signal, onAnswer) {
  const mend = ownsPage
    ? "Reload the page to carry on, after starting the trainer again if it was stopped."
    : "Run the notebook's cells again to carry on.";
  const inClass = ownsPage && /^\/(class|teacher)\//.test(location.pathname);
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

// Catches up with play in other tabs and cells. Returns the function that tells them of ours.
export function keepUp(root, model, send, isWaiting, signal) {
  const channel = new BroadcastChannel("blackjack-trainer");
  let timer = null;
  const refresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => isShown(root) && !document.hidden && send({ type: "refresh" }), 200);
  };
  channel.onmessage = refresh;
  // The teacher's board follows other people's play, of which no tab of this browser can tell.
  const beat = setInterval(() => model.get("live") && !isWaiting() && refresh(), LIVE_MS);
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
