// Text out of the page and into it.

async function copyShare(card) {
  const text = card.querySelector(".bj-share");
  const said = card.querySelector(".bj-copied");
  getSelection().selectAllChildren(text);
  // navigator.clipboard exists only on HTTPS and localhost; the old command works everywhere.
  const copied = await (navigator.clipboard?.writeText(text.textContent) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  said.textContent = copied ? "Copied." : "The text is selected: copy it by hand.";
}

// Past the most that Python takes, but below the size at which Voilà drops a message unsaid.
function limitPastes(root, signal) {
  const limit = ({ target }) => {
    if (target.matches("textarea, input[type=text]")) target.maxLength = 1_000_001;
  };
  root.addEventListener("focusin", limit, { signal });
}

