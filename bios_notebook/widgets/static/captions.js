// Name tags for the few places that a lesson or an answer points at. They keep their size at any zoom.
import { html, refill } from "./dom.js";

export const ROUND_A_PIECE = 1.95;
const MOST_NAMED = 5;
// In pixels. Measuring a tag would lay the page out in every frame of a glide.
const [TAG_HEIGHT, TAG_LETTER, TAG_PADDING] = [14, 6, 8];

function sharedArea(one, other) {
  const span = (at, size) =>
    Math.min(one[at] + one[size] / 2, other[at] + other[size] / 2) -
    Math.max(one[at] - one[size] / 2, other[at] - other[size] / 2);
  return Math.max(0, span("x", "width")) * Math.max(0, span("y", "height"));
}

// The square that a piece, or a Hex's middle, takes up.
function footing(slot, [x, y], scale) {
  const side = slot.radius * scale * (slot.outline ? 1.2 : 2 * ROUND_A_PIECE);
  return { x: x * scale, y: y * scale, width: side, height: side };
}

// Of the four sides, the one that hides least. A Hex's tag would rather lie on its printed name.
function placeTag(slot, beside, taken, map) {
  const [width, height] = [slot.name.length * TAG_LETTER + TAG_PADDING, TAG_HEIGHT];
  const [across, down] = [(beside.width + width) / 2, (beside.height + height) / 2];
  const first = slot.outline ? down : -down;
  const boxes = [
    [0, first],
    [0, -first],
    [across, 0],
    [-across, 0],
  ].map(([dx, dy]) => ({
    x: Math.max(width / 2, Math.min(map.width - width / 2, beside.x + dx)),
    y: Math.max(height / 2, Math.min(map.height - height / 2, beside.y + dy)),
    width,
    height,
  }));
  const hides = (box) => Math.round(taken.reduce((sum, each) => sum + sharedArea(box, each), 0));
  return boxes.reduce((best, box) => (hides(box) < hides(best) ? box : best));
}

export function createCaptions(table) {
  const element = html("div", "bios-captions", { "aria-hidden": "true" });
  let [named, busy, view] = [[], [], { left: 0, top: 0, scale: 1 }];

  function arrange() {
    if (!named.length) return;
    const { left, top, scale } = view;
    const map = { width: table.ground.width * scale, height: table.ground.height * scale };
    const taken = busy.flatMap((slot) => slot.centres.map((at) => footing(slot, at, scale)));
    named.forEach(([slot, at], index) => {
      const box = placeTag(slot, footing(slot, at, scale), taken, map);
      taken.push(box);
      element.children[index].style.transform = `translate(${left + box.x}px, ${top + box.y}px)`;
    });
  }

  return {
    element,
    // `filled` are the places that hold a piece or glow, which a tag had better not cover.
    show(pointed, filled) {
      const few = pointed.filter((slot) => slot.captioned || !slot.outline);
      const shown = few.length <= MOST_NAMED ? few : [];
      if (!shown.length && !named.length) return;
      named = shown.flatMap((slot) => slot.centres.map((at) => [slot, at]));
      busy = [...new Set([...shown, ...filled.filter((slot) => !slot.outline)])];
      refill(
        element,
        named.map(([slot]) => html("span", "", null, slot.name)),
      );
      arrange();
    },
    follow(left, top, scale) {
      view = { left, top, scale };
      arrange();
    },
  };
}
