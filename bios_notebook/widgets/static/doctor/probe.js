// Asks Python to paint a canvas and send a large message, and tells it what arrived.
const TRIES = 50;
const PAUSE_MS = 200;

function isPainted(el) {
  const canvas = el.closest(".bios-doctor")?.querySelector("canvas");
  return Boolean(canvas?.width && canvas.getContext("2d").getImageData(4, 4, 1, 1).data[3] === 255);
}

function render({ model, el }) {
  let timer;
  // The canvas is another widget, which may be drawn after this one.
  function answer({ load }, tries) {
    const drawn = isPainted(el);
    if (drawn || !tries) model.send({ do: "answer", load, drawn });
    else timer = setTimeout(answer, PAUSE_MS, { load }, tries - 1);
  }
  const hear = (message) => answer(message, TRIES);

  model.on("msg:custom", hear);
  model.send({ do: "ready" });
  return () => {
    clearTimeout(timer);
    model.off("msg:custom", hear);
  };
}

export default { render };
