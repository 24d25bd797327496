// The page's side of plotly_script.py, which defines VERSION. One widget brings Plotly's script and
// another uses it; a reloaded JupyterLab restores them in either order.

const scripts = (globalThis.blackjackPlotly ??= {});
const script = (scripts[VERSION] ??= Promise.withResolvers());

// Tells Chromium to compile it all in one go, off the page's thread.
const HINT = "//# allFunctionsCalledOnLoad\n";

async function load(source) {
  const url = URL.createObjectURL(new Blob([HINT, source], { type: "text/javascript" }));
  try {
    return (await import(url)).default;
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function start(context) {
  const exported = await script.promise;
  const figure = await (typeof exported === "function" ? exported() : exported);
  await figure.initialize?.(context);
  return figure;
}

function nextChange(model, name) {
  return new Promise((resolve) => {
    model.on(`change:${name}`, function changed() {
      model.off(`change:${name}`, changed);
      resolve();
    });
  });
}

export default () => {
  let figure;
  return {
    // Nothing is awaited here: anywidget gives up for good on a widget that takes 2 s to start.
    initialize(context) {
      const source = context.model.get("source");
      if (!source) figure = start(context);
      else script.resolve((script.loading ??= load(source)));
    },
    async render(context) {
      const started = await figure;
      // A redraw comes as several changes and then the whole. A view born midway would miss some.
      while (context.model.get("_midway")) await nextChange(context.model, "_midway");
      return started?.render(context);
    },
  };
};
