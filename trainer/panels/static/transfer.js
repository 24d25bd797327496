// The page's side of transfer.py. Python asks for an upload one stretch at a time.

function save(name, pieces) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export default {
  // Once per model, so that a panel shown twice still saves one file.
  initialize({ model }) {
    const pieces = [];
    model.on("msg:custom", (message, buffers) => {
      if (message.piece) pieces.push(buffers[0]);
      if (message.save) save(message.save, pieces.splice(0));
    });
  },

  render({ model, el }) {
    const idle = "Upload progress";
    const button = Object.assign(document.createElement("button"), {
      className: "bj-upload",
      textContent: idle,
    });
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    el.append(button, input);
    button.onclick = () => input.click();

    let file = null;
    const finish = (label) => {
      file = null;
      input.value = "";
      button.disabled = false;
      button.textContent = label;
    };
    input.onchange = () => {
      [file] = input.files;
      if (!file) return;
      button.disabled = true;
      model.send({ size: file.size });
    };
    const onMessage = async ({ want }) => {
      if (want === undefined || !file) return;
      if (want === null) return finish(idle);
      const [start, stop] = want;
      button.textContent =
        stop < file.size ? `Uploading ${Math.round((100 * start) / file.size)}%` : "Merging…";
      try {
        model.send({}, undefined, [await file.slice(start, stop).arrayBuffer()]);
      } catch {
        finish("Could not read it; try again");
      }
    };
    model.on("msg:custom", onMessage);
    return () => model.off("msg:custom", onMessage);
  },
};
