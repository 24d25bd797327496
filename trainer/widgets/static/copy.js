// Copying a result or a link.

export async function copyShare(card) {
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
