// Turns the things of a scene into elements.
import { html, pathOf, svg } from "./dom.js";
import { setSpoken, spokenName } from "./speech.js";

// What each element shows, for tips and clicks.
export const THINGS = new WeakMap();
const FIRST_DRAWN = new WeakMap();
const GLYPH_ELEMENTS = new WeakMap();

export function glyphOf(table, name) {
  const glyph = table.box.glyphs[name];
  if (!glyph) return null;
  if (!GLYPH_ELEMENTS.has(glyph)) {
    // One path for each area, since overlapping areas of one path can cancel out.
    const areas = (glyph.areas ?? []).map((area) => svg("path", { d: pathOf([area], true) }));
    const lines = glyph.lines && svg("path", { class: "bios-lines", d: pathOf(glyph.lines) });
    const attributes = { class: "bios-glyph", viewBox: "-.55 -.55 1.1 1.1", "aria-hidden": "true" };
    GLYPH_ELEMENTS.set(glyph, svg("svg", attributes, areas, lines));
  }
  return GLYPH_ELEMENTS.get(glyph).cloneNode(true);
}

function partsOf(table, things) {
  return (things ?? []).map((thing) => drawThing(table, thing));
}

function titleOf(table, thing) {
  if (!thing.name && !thing.glyph) return null;
  return html("span", "bios-title", null, glyphOf(table, thing.glyph), thing.name);
}

function drawMark(mark) {
  if (mark.text) {
    const [x, y] = mark.at;
    return svg("text", { x, y, "font-size": mark.size, fill: mark.colour }, mark.text);
  }
  const paint = { fill: mark.fill ?? "none", stroke: mark.stroke, "stroke-width": mark.width };
  return (mark.outlines ?? []).map((one) =>
    svg("path", { d: pathOf([one], mark.closed), ...paint }),
  );
}

function drawDiagram(table, thing) {
  const columns = Math.max(...thing.parts.map((cell) => cell.at[0])) + 1;
  const rows = Math.max(...thing.parts.map((cell) => cell.at[1])) + 1;
  const middle = ([x, y]) => [x + 0.5, y + 0.5];
  const links = thing.parts.flatMap((cell) =>
    (cell.links ?? []).map((to) => [cell.at, to].map(middle)),
  );
  const frame = {
    class: "bios-links",
    viewBox: `0 0 ${columns} ${rows}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  const cells = thing.parts.map((cell) => {
    const element = drawThing(table, cell);
    element.style.gridArea = `${cell.at[1] + 1} / ${cell.at[0] + 1}`;
    return element;
  });
  const lines = svg("svg", frame, svg("path", { d: pathOf(links) }));
  const backdrop =
    thing.backdrop && svg("svg", { ...frame, class: "bios-backdrop" }, thing.backdrop.map(drawMark));
  return html("div", "", { "--columns": columns, "--rows": rows }, backdrop, lines, cells);
}

const DRAWERS = {
  text: (table, thing) => html("span", "", null, thing.name),
  icon: (table, thing) =>
    html(
      "span",
      "",
      null,
      glyphOf(table, thing.glyph),
      thing.name && html("span", "bios-name", null, thing.name),
      thing.brief && html("span", "bios-brief", { "aria-hidden": "true" }, thing.brief),
      partsOf(table, thing.parts),
    ),
  piece(table, thing) {
    const figure = glyphOf(table, thing.glyph);
    figure.append(svg("text", { y: 0.2, "font-size": 0.46 }, thing.letter));
    return html("span", "", { role: "img", "aria-label": thing.name, "--ink": thing.ink }, figure);
  },
  group(table, thing) {
    const classes = `bios-as-${thing.layout}${thing.terse ? " bios-terse" : ""}`;
    const element = html("div", classes, null, titleOf(table, thing), partsOf(table, thing.parts));
    if (thing.share) element.style.flex = `${thing.share} 1 0`;
    return element;
  },
  card(table, thing) {
    if (thing.size === "back")
      return html("div", "bios-as-back", null, glyphOf(table, thing.glyph), thing.name);
    const pieces = thing.pieces && html("span", "bios-pieces", null, partsOf(table, thing.pieces));
    const name = html("span", "bios-card-name", null, thing.name);
    const strip = thing.size === "strip";
    const corner = !strip && thing.corner && html("span", "bios-corner", null, thing.corner);
    const whole = thing.size === "full";
    return html(
      "div",
      `bios-as-${thing.size}`,
      null,
      html("div", "bios-card-head", null, name, pieces, corner),
      thing.parts && html("div", "bios-card-body", null, partsOf(table, thing.parts)),
      whole && thing.tip && html("div", "bios-note", null, thing.tip),
    );
  },
  cell: (table, thing) =>
    html(
      "div",
      "",
      null,
      html("span", "bios-title", null, thing.name),
      partsOf(table, thing.parts),
    ),
  track: (table, thing) =>
    html("div", "", null, titleOf(table, thing), partsOf(table, thing.parts)),
  diagram: drawDiagram,
  sketch(table, thing) {
    const viewBox = `${-thing.size / 2} ${-thing.size / 2} ${thing.size} ${thing.size}`;
    const art = svg("svg", { viewBox, "aria-hidden": "true" }, thing.drawing.map(drawMark));
    return html("div", "", null, art, thing.name);
  },
  panel: (table, thing) => html("div", "", null, partsOf(table, thing.parts)),
};

export function drawThing(table, thing) {
  const element = DRAWERS[thing.kind](table, thing);
  element.classList.add(`bios-${thing.kind}`);
  // A panel that was forgotten is drawn again from the same things.
  if (!FIRST_DRAWN.get(thing)?.isConnected) FIRST_DRAWN.set(thing, element);
  if (thing.look) element.classList.add(`bios-${thing.look}`);
  if (thing.colour) {
    element.style.setProperty("--paint", thing.colour);
    element.classList.add("bios-painted");
  }
  if (thing.kind === "panel") return element;
  if (thing.id) element.dataset.thing = thing.id;
  if (thing.id || thing.rule || thing.tip) {
    THINGS.set(element, thing);
    // Arrow keys reach these, which keeps the Tab order short.
    element.tabIndex = -1;
  }
  if (THINGS.has(element) || thing.kind === "card") {
    element.role ??= "group";
    setSpoken(element, "aria-label", spokenName(thing));
  }
  return element;
}

function ownFields(thing) {
  return JSON.stringify({ ...thing, parts: thing.parts?.length, pieces: thing.pieces?.length });
}

// Replaces only what differs, since laying out a whole panel is the slowest part of a move.
export function redrawThing(table, old, thing) {
  if (old === thing) return;
  const element = FIRST_DRAWN.get(old);
  if (ownFields(old) !== ownFields(thing)) {
    const fresh = drawThing(table, thing);
    fresh.style.gridArea = element.style.gridArea;
    element.replaceWith(fresh);
    return;
  }
  FIRST_DRAWN.set(thing, element);
  if (THINGS.has(element)) THINGS.set(element, thing);
  if (element.role === "group") setSpoken(element, "aria-label", spokenName(thing));
  for (const key of ["parts", "pieces"]) {
    thing[key]?.forEach((part, index) => redrawThing(table, old[key][index], part));
  }
}

export function thingElementAt(element) {
  while (element && !THINGS.has(element)) element = element.parentElement;
  return element;
}

// The nearest of some elements in an arrow key's direction.
export function nearestTowards(from, key, elements) {
  const [dx, dy] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
    key
  ];
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  let nearest = null;
  let least = Infinity;
  for (const element of elements) {
    const [u, v] = centre(element);
    const along = (u - x) * dx + (v - y) * dy;
    const cost = along + 2 * Math.abs((u - x) * dy - (v - y) * dx);
    if (along > 1 && cost < least) [nearest, least] = [element, cost];
  }
  return nearest;
}
