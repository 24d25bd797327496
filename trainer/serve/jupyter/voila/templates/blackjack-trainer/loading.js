// Runs first on our own servers' pages. It shows how far the page has loaded, and starts again if
// the network fails meanwhile. Once the page is ready, static/comeback.js takes over.

(() => {
  const USUAL_FILES = 96; // only for the bar
  const STALLED_MS = 45000;
  const MOST_LOADS_A_MINUTE = 4;
  const { statusUrl } = document.currentScript.dataset;
  const words = document.querySelector("#bj-loading p");
  const bar = document.querySelector("#bj-loading progress");

  // So that a page that can never open does not load for ever.
  function mayLoadAgain() {
    try {
      const times = JSON.parse(sessionStorage.getItem("bj-loads") ?? "[]");
      const recent = [...times.filter((time) => Date.now() - time < 60000), Date.now()];
      sessionStorage.setItem("bj-loads", JSON.stringify(recent));
      return recent.length <= MOST_LOADS_A_MINUTE;
    } catch {
      return true; // storage is switched off
    }
  }

  let leaving = false;
  async function loadAgain(say) {
    if (leaving) return;
    leaving = true;
    if (!mayLoadAgain()) return say("This page keeps failing. Reload it to try again.", { forGood: true });
    // Reloading with no network would leave the browser's own error page.
    const answers = () => fetch(`${statusUrl}none`).then(({ status }) => status < 500, () => false);
    while (!(await answers())) await new Promise((resolve) => setTimeout(resolve, 500));
    location.reload();
  }
  window.blackjackTrainer = { loadAgain };

  const loading = new AbortController();
  const failed = () => {
    words.textContent = "No connection. Trying again…";
    loadAgain((text) => (words.textContent = text));
  };
  const onError = ({ target }) => target instanceof HTMLScriptElement && failed();
  window.addEventListener("error", onError, { capture: true, signal: loading.signal });

  let files = 0;
  let stalled = setTimeout(failed, STALLED_MS);
  const observer = new PerformanceObserver((list) => {
    files += list.getEntries().length;
    bar.value = Math.min(0.95, files / USUAL_FILES);
    clearTimeout(stalled);
    stalled = setTimeout(failed, STALLED_MS);
  });
  observer.observe({ type: "resource", buffered: true });

  const timer = setInterval(() => {
    if (!document.querySelector(".bj[data-ready]")) return;
    document.getElementById("bj-loading").remove();
    loading.abort();
    observer.disconnect();
    clearTimeout(stalled);
    clearInterval(timer);
  }, 20);
})();
