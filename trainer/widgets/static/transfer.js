// The page's side of transfer.py. Python asks for an upload one stretch at a time.

import { save } from "./save.js";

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
    const label = model.get("label");
    el.hidden = !label;
    if (!label) return;
    const controller = new AbortController();
    const make = (tag, fields) => el.appendChild(Object.assign(document.createElement(tag), fields));
    const button = make("button", { className: "bj-upload", textContent: label });
    const input = make("input", { type: "file", hidden: true, multiple: model.get("many") });
    button.onclick = () => input.click();

    const queue = [];
    const offer = (first) => {
      button.disabled = queue.length > 0;
      button.textContent = label;
      if (queue.length) model.send({ name: queue[0].name, size: queue[0].size, first });
    };
    const add = (files) => {
      const idle = !queue.length;
      queue.push(...files);
      input.value = "";
      if (idle) offer(true);
    };
    input.onchange = () => add(input.files);
    for (const kind of model.get("many") ? ["dragover", "drop"] : []) {
      window.addEventListener(kind, (event) => {
        const onPage = document.body.dataset.voila || el.closest(".bj")?.contains(event.target);
        if (!onPage || !event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        if (kind === "drop") add(event.dataTransfer.files);
      }, { capture: true, signal: controller.signal });
    }

    const onMessage = async ({ want }) => {
      const [file] = queue;
      if (want === undefined || !file) return;
      if (want === null) {
        queue.shift();
        return offer(false);
      }
      const [start, stop] = want;
      button.textContent =
        stop < file.size ? `Uploading ${Math.round((100 * start) / file.size)}%` : "Reading…";
      try {
        model.send({}, undefined, [await file.slice(start, stop).arrayBuffer()]);
      } catch {
        // A folder, or a file that has gone: as an empty file, Python will name it.
        model.send({ name: file.name, size: 0, first: false });
      }
    };
    model.on("msg:custom", onMessage);
    return () => {
      controller.abort();
      model.off("msg:custom", onMessage);
    };
  },
};
