// Scenes that were packed by `pool.py`, and their maps painted with no kernel.

const CANVAS_PIXELS = 1700;

// Every call makes fresh objects, since the panels know each thing by its identity.
export function unpooled(pool, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  if (value.$) return value.$.map((index) => unpooled(pool, pool[index]));
  return Object.fromEntries(Object.entries(value).map(([k, each]) => [k, unpooled(pool, each)]));
}

function paintMark(pen, mark) {
  if (mark.at) {
    [pen.font, pen.fillStyle] = [`bold ${mark.size}px sans-serif`, mark.colour];
    return pen.fillText(mark.text ?? "", ...mark.at);
  }
  const paths = mark.outlines.map((path) => new window.Path2D(mark.closed ? `${path}z` : path));
  pen.save();
  // Outlines are in tenths.
  pen.scale(0.1, 0.1);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [mark.fill, mark.stroke, mark.width * 10];
  if (mark.fill) for (const path of paths) pen.fill(path);
  if (mark.stroke) for (const path of paths) pen.stroke(path);
  pen.restore();
}

export function paintStill(canvas, ground, drawing, backdrop) {
  const scale = CANVAS_PIXELS / ground.width;
  [canvas.width, canvas.height] = [CANVAS_PIXELS, Math.round(ground.height * scale)];
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: backdrop });
  if (backdrop) pen.fillRect(0, 0, ground.width, ground.height + 1);
  for (const mark of drawing) paintMark(pen, mark);
}
