// The history tree, as a row for each branch. Time runs to the right.
import { html, refill, reveal } from "./dom.js";

// Steps to percentages and back. A long stretch shrinks, so that a short trial still shows.
function laneScale(rows) {
  const knots = [...new Set(rows.flatMap((row) => [row.start, row.end]))].sort((a, b) => a - b);
  const widths = [0];
  // The first is common to all, so it has least to show.
  const weight = (steps, index) => (1 + Math.cbrt(steps)) * (index ? 1 : 0.4);
  knots.slice(1).forEach((knot, i) => widths.push(widths[i] + weight(knot - knots[i], i)));
  const places = widths.map((width) => (100 * width) / widths.at(-1));
  const between = (from, to) => (value) => {
    const held = Math.max(from[0], Math.min(from.at(-1), value));
    const next = Math.max(1, from.findIndex((each) => each >= held));
    const part = (held - from[next - 1]) / (from[next] - from[next - 1]);
    return to[next - 1] + part * (to[next] - to[next - 1]);
  };
  return { place: between(knots, places), step: between(places, knots) };
}

// For the current branch and each that it leaves, the last step that it follows there.
export function stretchesFollowed(rows) {
  const until = new Map();
  let row = rows.find((each) => each.current);
  for (let end = row.end; row; [end, row] = [row.start, rows[row.parent]]) until.set(row, end);
  return until;
}

// `go` takes a row and a step, and `stride` takes "back" or "step".
export function createLanes(go, stride) {
  const label =
    "Branches. Up and Down change branch, Left and Right move by a phase, Home goes to where it parts and End to its tip.";
  const element = html("div", "bios-lanes", { role: "listbox", "aria-label": label });
  let rows = [];

  function drawLane(row, index, scale, until, cursor) {
    const at = (classes, from, to = from, attributes = {}) =>
      html("i", classes, {
        "--from": `${scale.place(from)}%`,
        "--to": `${scale.place(to)}%`,
        "--drop": index - (row.parent ?? index),
        ...attributes,
      });
    const rail = row.parent === null ? "bios-rail" : "bios-rail bios-offshoot";
    const followed = until.get(row);
    const lane = html(
      "span",
      "bios-lane",
      { "aria-hidden": "true" },
      at(rail, row.start, row.end),
      followed && at(`${rail} bios-followed`, row.start, followed),
      at("bios-lane-tip", row.end),
      row.comments.map(([step, title]) => at("bios-lane-note", step, step, { title, "data-to": step })),
      row.start < cursor && cursor <= followed && at("bios-lane-now", cursor),
    );
    const onclick = ({ target, clientX }) => {
      if (!lane.contains(target)) return go(row, row.end);
      const box = lane.getBoundingClientRect();
      const step = Number(target.dataset.to) || scale.step((100 * (clientX - box.x)) / box.width);
      go(row, Math.max(1, row.start, Math.min(row.end, Math.round(step))));
    };
    const notes = row.comments.length;
    const about = row.extent + (notes ? `; ${notes} comment${notes > 1 ? "s" : ""}` : "");
    const words = [html("b", "", null, row.name), html("small", "", null, row.extent)];
    return html(
      "div",
      "bios-branch",
      {
        role: "option",
        "aria-label": `${row.name} (${about})`,
        "aria-selected": `${row.current}`,
        tabindex: row.current ? 0 : -1,
        onclick,
      },
      html("span", "bios-branch-name", { title: `${row.name} (${about})` }, words),
      lane,
    );
  }

  element.addEventListener("keydown", (event) => {
    const index = rows.findIndex((row) => row.current);
    const toTip = (row) => row && go(row, row.end);
    const act = {
      ArrowUp: () => toTip(rows[index - 1]),
      ArrowDown: () => toTip(rows[index + 1]),
      ArrowLeft: () => stride("back"),
      ArrowRight: () => stride("step"),
      Home: () => go(rows[index], Math.max(1, rows[index].start)),
      End: () => toTip(rows[index]),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });

  const current = () => element.querySelector("[aria-selected=true]");
  return {
    element,
    focus: () => current()?.focus({ preventScroll: true }),
    show(all, cursor) {
      rows = all;
      const [scale, until] = [laneScale(rows), stretchesFollowed(rows)];
      const focused = element.contains(document.activeElement);
      refill(element, rows.map((row, index) => drawLane(row, index, scale, until, cursor)));
      if (focused) current().focus({ preventScroll: true });
      reveal(element, current());
    },
  };
}
