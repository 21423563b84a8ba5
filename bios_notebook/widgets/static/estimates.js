// Chances of winning, as bars with their intervals. They sharpen while the reader watches.
import { button, html, refill } from "./dom.js";

export const ESTIMATES = { "Suggest a move": "advice", "Who wins from here?": "chances" };
const SLICES = 4;

const percent = (share) => `${Math.round(share * 100)}%`;

function bar({ chance, low, high }) {
  const [range, point] = [html("i", "bios-range"), html("i", "bios-point")];
  Object.assign(range.style, { left: percent(low), width: percent(high - low) });
  point.style.left = percent(chance);
  return html("span", "bios-bar", { "aria-hidden": "true" }, range, point);
}

// `wanted` turns false once the reader has moved on.
export function showEstimates(table, page, kind, wanted) {
  const rows = html("div", "bios-estimates", null, "Playing ahead...");
  const method = html("p", "bios-method");
  const more = button("bios-action", sharpen, null, "Sharpen");
  const { stamp } = table.moment;
  const current = () => wanted() && table.moment.stamp === stamp && rows.isConnected;
  let working = false;

  function row(estimate) {
    const { name, chance, low, high } = estimate;
    const playable = kind === "advice" && table.moment.question;
    const label = playable
      ? button("bios-link", () => table.moveOn("choose", name), { title: "Play this" }, name)
      : html("span", "", null, name);
    const range = html("small", "", null, ` ${percent(low)} to ${percent(high)}`);
    return [label, bar(estimate), html("span", "", null, html("b", "", null, percent(chance)), range)];
  }

  async function sharpen() {
    if (working) return;
    working = true;
    page.ariaBusy = more.ariaDisabled = "true";
    for (let slice = 0; slice < SLICES && current(); slice++) {
      const { value, error } = await table.request("estimate", kind);
      if (!current()) break;
      if (error) {
        refill(page, html("p", "bios-reply", null, error));
        break;
      }
      refill(rows, value.rows.map(row));
      method.textContent = value.method;
    }
    page.ariaBusy = more.ariaDisabled = "false";
    working = false;
  }

  refill(page, rows, html("div", "bios-actions", null, more), method);
  sharpen();
}
