// Time on the page: the drill's clock, the wait for the next daily shoe, and the player's zone.

const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");

export function runClocks(root, send, signal) {
  const timer = setInterval(() => {
    for (const clock of root.querySelectorAll("[data-clock]")) {
      clock.startedAt ??= performance.now() / 1000 - Number(clock.dataset.clock);
      const seconds = performance.now() / 1000 - clock.startedAt;
      clock.firstChild.data = `${Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
    }
    for (const clock of root.querySelectorAll("[data-countdown]")) {
      // Date.now, unlike performance.now, runs on while a laptop sleeps.
      clock.endsAt ??= Date.now() / 1000 + Number(clock.dataset.countdown);
      const left = Math.max(0, clock.endsAt - Date.now() / 1000);
      clock.firstChild.data = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
      if (left) continue;
      delete clock.dataset.countdown;
      send({ type: "refresh" });
    }
  }, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
}

export function tellZone(model, signal) {
  const tell = () => {
    const name = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const minutes = -new Date().getTimezoneOffset();
    const told = model.get("zone");
    if (told.name === name && told.minutes === minutes) return;
    model.set("zone", { name, minutes });
    model.save_changes();
  };
  window.addEventListener("focus", tell, { signal });
  tell();
}
