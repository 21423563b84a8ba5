// The stopwatch that repaint.py puts in the page.
(() => {
  const QUIET_MS = 80;
  const PATIENCE_MS = 100_000;
  const find = (selector) => document.querySelector(selector);
  const stampNow = () => find(".bios-prompt")?.dataset.stamp;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let [began, ended, stamp, framePending, canvasDrawn] = [0, 0, undefined, false, false];

  // A message posted from an animation frame arrives after that frame's style, layout and paint.
  const afterFrame = new MessageChannel();
  afterFrame.port1.onmessage = () => ([ended, framePending] = [performance.now(), false]);
  function changed() {
    if (!framePending) requestAnimationFrame(() => afterFrame.port2.postMessage(null));
    framePending = true;
  }

  // ipycanvas draws out of sight, and then copies the result to the canvas in the page.
  const { drawImage, fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...given) {
    canvasDrawn = true;
    return fill.apply(this, given);
  };
  CanvasRenderingContext2D.prototype.drawImage = function (...given) {
    changed();
    return drawImage.apply(this, given);
  };
  addEventListener("click", (event) => (began = event.timeStamp), true);

  async function painted() {
    const isSettled = () =>
      stampNow() !== stamp &&
      canvasDrawn &&
      !framePending &&
      performance.now() - ended > QUIET_MS &&
      !find(".bios-gliding");
    while (!isSettled()) {
      if (performance.now() - began > PATIENCE_MS) throw new Error("The table did not repaint.");
      await sleep(QUIET_MS / 2);
    }
    if (find(".bios-fault")) throw new Error(find(".bios-fault").textContent);
    stamp = stampNow();
    return ended - began;
  }

  // The middle of an option, chosen by a number from 0 to 1. Once the game is over, of Undo.
  function aim(draw) {
    const among = (selector) => {
      const found = document.querySelectorAll(`.bios-prompt ${selector}`);
      return found[Math.floor(draw * found.length)];
    };
    let target = among(".bios-option:not(.bios-risky)");
    if (!target) among(".bios-risky")?.click();
    target ??= find(".bios-anyway") ?? find("[title^='Take back']");
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  async function runCell(code) {
    const notebook = window.jupyterapp.shell.currentWidget.content;
    new MutationObserver(changed).observe(notebook.node, {
      subtree: true,
      attributeFilter: ["data-stamp"],
    });
    notebook.widgets[0].model.sharedModel.setSource(code);
    // A person takes a moment to begin, in which JupyterLab finishes starting.
    await sleep(1000);
    began = performance.now();
    await window.jupyterapp.commands.execute("notebook:run-all-cells");
    const time = await painted();
    find(".bios-table").scrollIntoView({ block: "center" });
    return time;
  }

  async function runUnseen(code) {
    document.activeElement.blur();
    const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
    const { content } = await kernel.requestExecute({ code }).done;
    if (content.status !== "ok") throw new Error(content.evalue);
    began = performance.now();
    await painted();
  }

  window.probe = { aim, painted, runCell, runUnseen };
})();
