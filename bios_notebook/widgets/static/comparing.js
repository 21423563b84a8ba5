// The Game menu's page that puts two branches side by side.
import { html, refill, svg } from "./dom.js";
import { paintStill, unpooled } from "./stills.js";

const RING_ROUND_A_PIECE = 1.95;

// The part of the map that holds these places, as its left, its top and how much it is enlarged.
function closeUp(ground, slots) {
  const points = slots.flatMap((slot) => slot.centres);
  if (!points.length) return [0, 0, 1];
  const axes = [ground.width, ground.height].map((size, axis) => {
    const values = points.map((point) => point[axis] / size);
    return [Math.min(...values), Math.max(...values)];
  });
  const span = Math.max(...axes.map(([least, most]) => most - least)) + 0.25;
  const zoom = Math.max(1, Math.min(ground.closest * 1.25, 1 / span));
  const edge = ([least, most]) => Math.max(0, Math.min(1 - 1 / zoom, (least + most - 1 / zoom) / 2));
  return [...axes.map(edge), zoom];
}

function ringedMap(side, { pool, places }) {
  const ground = unpooled(pool, pool[side.ground]);
  const slots = ground.slots.filter((slot) => places.includes(slot.id));
  const canvas = html("canvas");
  paintStill(canvas, ground, [...ground.drawing, ...unpooled(pool, side.pieces)], ground.colour);
  const rings = slots.map((slot) => {
    const r = slot.radius * (slot.outline ? 1 : RING_ROUND_A_PIECE);
    const discs = slot.centres.map(([cx, cy]) => svg("circle", { cx, cy, r }));
    return svg("g", { "data-place": slot.name }, svg("title", null, slot.name), discs);
  });
  const [left, top, zoom] = closeUp(ground, slots);
  const frame = {
    role: "img",
    "aria-label": `The map of ${side.name}`,
    "--shape": ground.width / ground.height,
    "--close-up": `scale(${zoom}) translate(${-100 * left}%, ${-100 * top}%)`,
  };
  const lights = svg("svg", { viewBox: `0 0 ${ground.width} ${ground.height}` }, rings);
  return html("div", "bios-still", frame, html("div", "", null, canvas, lights));
}

function differenceTable({ differences, sides }, pointAt) {
  if (!differences.length) return html("p", "", null, "The two tables look the same.");
  const rows = differences.map(([area, subject, ...both], index) => {
    const [onpointerenter, onpointerleave] = [() => pointAt(subject), () => pointAt(null)];
    return [
      area !== differences[index - 1]?.[0] &&
        html("tr", "bios-area", null, html("th", "", { colspan: 3 }, area)),
      html(
        "tr",
        "",
        { onpointerenter, onpointerleave },
        html("th", "", { scope: "row" }, subject),
        both.map((words) => html("td", "", null, words)),
      ),
    ];
  });
  const names = sides.map((side) => html("th", "", { scope: "col" }, side.name));
  const head = html("thead", "", null, html("tr", "", null, html("td"), names));
  return html("table", "", null, head, html("tbody", "", null, rows));
}

export function comparingPage(table, menu) {
  const page = html("div", "bios-comparing");
  const choice = (value, words, selected) => html("option", "", { value, selected }, words);

  function lay(rows) {
    if (rows.length < 2) {
      const how = "Go back to any decision and choose otherwise, and there will be two to compare.";
      return refill(page, html("p", "", null, `This game has one branch. ${how}`));
    }
    const current = rows.find((row) => row.current);
    const pair = current.parent === null ? [current, rows[1]] : [rows[current.parent], current];
    const pickers = ["Left", "Right"].map((name, side) =>
      html(
        "select",
        "",
        { "aria-label": `${name} branch`, onchange: compare },
        rows.map((row) => choice(row.id, row.name, row === pair[side])),
      ),
    );
    const moments = [choice("", "at the same point of play"), choice("ends", "at their tips")];
    const moment = html("select", "", { "aria-label": "When", onchange: compare }, moments);
    const onchange = () => page.classList.toggle("bios-whole-maps", whole.checked);
    const whole = html("input", "", { type: "checkbox", onchange });
    const parting = html("span", "bios-parting");
    const figures = [html("div"), html("div")];
    const words = html("div", "bios-differences", { tabindex: 0, "aria-label": "Differences" });
    const pointAt = (name) => {
      for (const ring of page.querySelectorAll("[data-place]"))
        ring.classList.toggle("bios-ring-pointed", ring.dataset.place === name);
    };

    async function compare() {
      const [left, right] = pickers.map((picker) => Number(picker.value));
      const { value, error } = await table.request("compare", { left, right, ends: !!moment.value });
      menu.complain(error ?? "");
      parting.textContent = value?.parting ?? "";
      refill(words, value && differenceTable(value, pointAt));
      figures.forEach((figure, index) => {
        const side = value?.sides[index];
        const about = side && [html("b", "", null, `After “${side.choice}”. `), side.moment];
        refill(figure, side && [ringedMap(side, value), html("p", "", null, about)]);
      });
    }

    const sides = pickers.map((picker, side) => html("div", "", null, picker, figures[side]));
    refill(
      page,
      html("div", "bios-compared-when", null, parting, moment, html("label", "", null, whole, "Whole maps")),
      html("div", "bios-sides", null, sides),
      words,
    );
    compare();
  }

  table.request("tree").then(({ value, error }) => (error ? menu.complain(error) : lay(value.rows)));
  return page;
}
