// Pans and zooms the map. The canvases below follow through CSS variables on the grid.

const CLOSEST = 4;
const GLIDE_MS = 260;
const DRAG_PIXELS = 5;
// The map's buttons cover this much of its side.
const TOOLS_PIXELS = 36;

export function createCamera(pane, onMove) {
  // The map's point at the pane's centre, and the zoom, where 1 shows the whole map.
  let view = { x: 0, y: 0, zoom: 1 };
  let goal = view;
  let ground = { width: 1, height: 1 };
  let size = [0, 0];
  let frame = 0;
  let byHand = false;
  let dragged = false;

  const scaleAt = (zoom) => Math.min(size[0] / ground.width, size[1] / ground.height) * zoom;

  // In large print, the pane's pixels are bigger than the pointer's.
  const unmagnified = (pixels) => (pixels * size[0]) / pane.getBoundingClientRect().width;

  function within({ x, y, zoom }) {
    zoom = Math.max(1, Math.min(CLOSEST, zoom));
    const held = (at, span, pixels) => {
      const half = pixels / scaleAt(zoom) / 2;
      return half * 2 >= span || !pixels ? span / 2 : Math.max(half, Math.min(span - half, at));
    };
    return { x: held(x, ground.width, size[0]), y: held(y, ground.height, size[1]), zoom };
  }

  function apply() {
    const scale = scaleAt(view.zoom);
    if (scale) onMove(size[0] / 2 - view.x * scale, size[1] / 2 - view.y * scale, scale, view.zoom);
  }

  function jump(to) {
    cancelAnimationFrame(frame);
    pane.classList.remove("bios-gliding");
    view = goal = within(to);
    apply();
  }

  function glide(to) {
    const [from, next, began] = [view, within(to), performance.now()];
    if (["x", "y", "zoom"].every((key) => next[key] === goal[key])) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return jump(next);
    cancelAnimationFrame(frame);
    goal = next;
    const tick = () => {
      const part = 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
      const mixed = (key) => from[key] + (goal[key] - from[key]) * part;
      view = within({ x: mixed("x"), y: mixed("y"), zoom: mixed("zoom") });
      pane.classList.toggle("bios-gliding", part < 1);
      apply();
      if (part < 1) frame = requestAnimationFrame(tick);
    };
    frame = requestAnimationFrame(tick);
  }

  function sees(points) {
    const scale = scaleAt(goal.zoom);
    const inside = (offset, pixels) => Math.abs(offset) * scale < pixels / 2 - 8;
    return points.every(([x, y]) => inside(x - goal.x, size[0]) && inside(y - goal.y, size[1]));
  }

  function around(points) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const span = (values) => Math.max(...values) - Math.min(...values) + ground.width / 10;
    const middle = (values) => (Math.max(...values) + Math.min(...values)) / 2;
    const clear = size[0] - 2 * TOOLS_PIXELS;
    const zoom = Math.min(clear / span(xs), size[1] / span(ys)) / scaleAt(1);
    return { x: middle(xs), y: middle(ys), zoom: Math.min(ground.closest ?? 1, zoom || 1) };
  }

  pane.addEventListener("pointerdown", (down) => {
    const from = view;
    dragged = false;
    if (down.button || view.zoom === 1) return;
    const stop = new AbortController();
    const drag = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY].map(
        unmagnified,
      );
      dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
      if (!dragged) return;
      byHand = true;
      jump({ ...from, x: from.x - dx / scaleAt(from.zoom), y: from.y - dy / scaleAt(from.zoom) });
    };
    window.addEventListener("pointermove", drag, { signal: stop.signal });
    for (const end of ["pointerup", "pointercancel"]) {
      window.addEventListener(end, () => stop.abort(), { signal: stop.signal });
    }
  });
  // A drag ends in a click, which must choose nothing.
  const swallow = (event) => {
    if (dragged && event.detail) event.stopPropagation();
  };
  pane.addEventListener("click", swallow, true);
  // The plain wheel still scrolls the notebook. A pinch on a touchpad counts as Ctrl.
  const wheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const box = pane.getBoundingClientRect();
    const zoom = within({ ...view, zoom: view.zoom * Math.exp(-event.deltaY / 300) }).zoom;
    const shift = 1 / scaleAt(view.zoom) - 1 / scaleAt(zoom);
    const [dx, dy] = [
      event.clientX - box.x - box.width / 2,
      event.clientY - box.y - box.height / 2,
    ].map(unmagnified);
    byHand = zoom > 1;
    jump({ x: view.x + dx * shift, y: view.y + dy * shift, zoom });
  };
  pane.addEventListener("wheel", wheel, { passive: false });

  return {
    resize(next = ground) {
      ground = next;
      size = [pane.clientWidth, pane.clientHeight];
      jump(goal);
    },
    zoomBy(factor) {
      byHand = goal.zoom * factor > 1;
      glide({ ...goal, zoom: goal.zoom * factor });
    },
    // Closes in on places to choose from, unless the player's own view already holds them.
    closeIn(points) {
      if (byHand && sees(points)) return;
      byHand = false;
      glide(around(points));
    },
    pullBack() {
      if (!byHand) glide({ ...goal, zoom: 1 });
    },
    include(points) {
      if (!sees(points))
        glide({ ...around(points), zoom: Math.min(goal.zoom, around(points).zoom) });
    },
  };
}
