// The transparent layer over the canvases: it takes the map's input and draws its highlights.
import { createCamera } from "./camera.js";
import { ROUND_A_PIECE, createCaptions } from "./captions.js";
import { button, html, pathOf, refill, refillFor, signButton, svg } from "./dom.js";
import { setSpoken, spokenState } from "./speech.js";
import { THINGS, drawThing } from "./things.js";

const ZOOM_STEP = 1.6;
const FINGER_PIXELS = 20;
const CROWD = 45;
const NAMES_FROM_ZOOM = 1.9;

function discs(slot, least = 0) {
  return slot.centres.map(([cx, cy]) => svg("circle", { cx, cy, r: Math.max(least, slot.radius) }));
}

function slotShapes(slot) {
  return slot.outline ? svg("path", { d: pathOf([slot.outline], true) }) : discs(slot);
}

function drawPlace(slot) {
  const attributes = {
    "data-thing": slot.id,
    tabindex: -1,
    role: "button",
    "aria-description": slot.tip,
  };
  const element = svg("g", attributes, slotShapes(slot));
  THINGS.set(element, slot);
  return element;
}

function slotName(slot) {
  const [x, y] = slot.centres[0];
  const foot = Math.max(...slot.outline.map((point) => point[1]));
  return svg("text", { x, y: y + (foot - y) * 0.66, "font-size": (foot - y) * 0.2 }, slot.name);
}

// Splits a route where it leaves one edge of the map and comes back at the other.
function routeLegs(stops) {
  const legs = [];
  const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  for (let index = 1; index < stops.length; index++) {
    const pairs = stops[index - 1].centres.flatMap((a) => stops[index].centres.map((b) => [a, b]));
    legs.push(pairs.sort((one, other) => gap(...one) - gap(...other))[0]);
  }
  return legs;
}

export function createMap(table) {
  const [names, places, lights] = ["bios-names", "bios-places", "bios-lights"].map((name) =>
    svg("g", { class: name, "aria-hidden": name === "bios-places" ? null : "true" }),
  );
  const label = "Map. Arrow keys move from place to place.";
  const surface = svg(
    "svg",
    { class: "bios-surface bios-roving", role: "group", tabindex: 0, "aria-label": label },
    names,
    lights,
    places,
  );
  const legend = html("div", "bios-legend", { hidden: true });
  const welcome = html("div", "bios-welcome");
  const captions = createCaptions(table);
  const pane = html("div", "bios-map", null, surface, captions.element, welcome, legend);
  const camera = createCamera(pane, (left, top, scale, zoom) => {
    // A CSS transform moves all three layers without laying anything out again.
    const transform = `translate(${left}px, ${top}px) scale(${scale})`;
    surface.style.transform = transform;
    captions.follow(left, top, scale);
    pane.classList.toggle("bios-zoomed", zoom > 1.01);
    pane.classList.toggle("bios-close", zoom >= NAMES_FROM_ZOOM);
    const grid = pane.closest(".bios-grid");
    (grid?.querySelector(".bios-paper") ?? grid)?.style.setProperty("--map-transform", transform);
  });
  pane.append(
    html(
      "div",
      "bios-map-tools",
      null,
      signButton("plus", "Zoom in", () => camera.zoomBy(ZOOM_STEP)),
      signButton("minus", "Zoom out", () => camera.zoomBy(1 / ZOOM_STEP)),
      signButton("whole", "Show the whole map", () => camera.zoomBy(0.01)),
      button("bios-tool", () => (legend.hidden = !legend.hidden), null, "Key"),
    ),
  );
  let [slots, elements, described, grounds, shape] = [new Map(), new Map(), [], 0, ""];
  const known = (ids) => ids.map((id) => slots.get(id)).filter(Boolean);

  function shapeGrid() {
    const grid = pane.closest(".bios-grid");
    // ipycanvas swallows every key, so a canvas that Tab could reach would be a trap.
    grid?.querySelector(".bios-paper")?.toggleAttribute("inert", true);
    grid?.style.setProperty("--map-shape", table.ground.height / table.ground.width);
    grid?.style.setProperty("--map-width", `${table.ground.width}px`);
    grid?.style.setProperty("--map-height", `${table.ground.height}px`);
    grid?.style.setProperty("--map-colour", table.ground.colour);
    camera.resize(table.ground);
  }

  // Shown until a person's first move.
  function greet() {
    const { question, can, example } = table.moment;
    welcome.hidden = !question || can.undo || example || !table.box.offers;
    const [rule] = Object.keys(table.box.gists);
    refillFor(welcome, rule, () => [
      "Click what glows. Point at anything to learn what it is. ",
      button("bios-link", null, { "data-rule": rule }, "How the game goes"),
    ]);
  }

  // A map has hundreds of places, and only those with something to say, now or before, can change.
  function describePlaces(targets) {
    const { contents, alerts } = table.moment;
    const telling = [...Object.keys(contents), ...targets, ...alerts, ...table.pointed()];
    for (const { id, name } of known([...new Set([...described, ...telling])])) {
      const element = elements.get(id);
      element.classList.toggle("bios-reachable", targets.has(id));
      const named = [name, contents[id]].filter(Boolean).join(": ");
      setSpoken(element, "aria-label", [named, spokenState(table, id)].filter(Boolean).join(", "));
    }
    described = telling;
  }

  function aim() {
    const { question, marked, route } = table.moment;
    const points = (ids) => known(ids).flatMap((slot) => slot.centres);
    const targets = points(question?.options.map((option) => option.thing) ?? []);
    const origin = points(question?.about ?? []);
    if (targets.length) camera.closeIn([...targets, ...origin]);
    else if (points(table.pointed()).length) camera.closeIn(points(table.pointed()));
    else if (origin.length) camera.include(origin);
    else if (question && route.length) camera.include(points(route));
    else if (!question || !points(marked).length) camera.pullBack();
  }

  const watcher = new ResizeObserver(() => {
    if (!table.ground || !table.moment) return;
    shapeGrid();
    aim();
  });
  watcher.observe(pane);

  return {
    element: pane,
    stop: () => watcher.disconnect(),
    showGround() {
      const { ground } = table;
      slots = new Map(ground.slots.map((slot) => [slot.id, slot]));
      elements = new Map(ground.slots.map((slot) => [slot.id, drawPlace(slot)]));
      [described, grounds] = [[...slots.keys()], grounds + 1];
      refill(places, [...elements.values()]);
      refill(names, ground.slots.filter((slot) => slot.outline && slot.captioned).map(slotName));
      const whose = ground.source.endsWith("yours") ? ground.source : `a ${ground.source} map`;
      const credit = `${ground.name}: ${whose}. ${ground.credit}`;
      const entries = ground.legend.map((thing) => drawThing(table, thing));
      refill(legend, entries, html("p", "bios-source", null, credit));
      // Measuring the pane lays the page out, and most new grounds have the shape of the last.
      const before = shape;
      shape = `${ground.width} ${ground.height} ${ground.colour} ${ground.closest}`;
      if (shape !== before) shapeGrid();
    },
    showMoment() {
      const { question, marked, alerts, route, contents } = table.moment;
      // A mark goes round the piece that stands there, and so does the glow of a place in use.
      const lit = ([kind, ids]) =>
        known(ids).map((slot) => {
          const wide = kind === "bios-lit-marked" || slot.id in contents;
          const shapes = discs(slot, wide && !slot.outline ? slot.radius * ROUND_A_PIECE : 0);
          return svg("g", { class: slot.outline || wide ? `${kind} bios-hollow` : kind }, shapes);
        });
      const options = question?.options ?? [];
      const things = (wanted) => [...new Set(options.filter(wanted).map((option) => option.thing))];
      const targets = new Set(things(() => true));
      const kinds = Object.entries({
        "bios-lit-alert": alerts,
        "bios-lit-marked": [...marked, ...(question?.about ?? [])],
        "bios-lit-marked bios-lit-pointed": table.pointed(),
      });
      const choices = Object.entries({
        "bios-lit-edge": [...targets],
        "bios-lit-target": things((option) => !option.warnings.length),
        "bios-lit-target bios-lit-risky": things((option) => option.warnings.length),
      });
      const onMap = ([, ids]) => known(ids).map(({ id }) => [id, id in contents]);
      refillFor(lights, [grounds, route, [...kinds, ...choices].map(onMap)], () => [
        kinds.map(lit),
        svg("path", { class: "bios-lit-route", d: pathOf(routeLegs(known(route))) }),
        choices.map(lit),
      ]);
      lights.classList.toggle("bios-crowded", targets.size > CROWD);
      describePlaces(targets);
      captions.show(known(table.pointed()), known([...Object.keys(contents), ...targets]));
      greet();
      aim();
    },
    // A finger is wider than a small place, so a tap on the ground beside one that glows counts.
    targetNear({ target, clientX, clientY }) {
      const hit = target.closest(".bios-places > g");
      if (
        !surface.contains(target) ||
        (hit && !THINGS.get(hit).outline) ||
        hit?.matches(".bios-reachable")
      )
        return null;
      const distance = (disc) => {
        const box = disc.getBoundingClientRect();
        return Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
      };
      const near = [...places.querySelectorAll(".bios-reachable circle")].filter(
        (disc) => distance(disc) < FINGER_PIXELS,
      );
      return near.sort((one, other) => distance(one) - distance(other))[0]?.parentElement;
    },
    keepInView: (id) => camera.include(known([id]).flatMap((slot) => slot.centres.slice(0, 1))),
  };
}
