// The floating tip that names and explains anything, and the small menu of a thing's options.
import { capitalised, html, isTerm, refill, ruleLabel } from "./dom.js";
import { drawThing } from "./things.js";

function placeBeside(floating, anchor) {
  floating.hidden = false;
  const frame = floating.offsetParent.getBoundingClientRect();
  const box = anchor.getBoundingClientRect();
  const { width, height } = floating.getBoundingClientRect();
  // In large print, the table's pixels are bigger than the window's.
  const zoom = frame.width / floating.offsetParent.offsetWidth;
  const below = box.bottom + 8;
  const fitsBelow = below + height <= Math.min(frame.bottom, window.innerHeight);
  const top = fitsBelow ? below : box.top - height - 8;
  // One that is too tall for either goes to the side, where it leaves its subject in view.
  const wanted = top < frame.top ? box.right + 8 : box.left + box.width / 2 - width / 2;
  const left = Math.min(wanted, frame.right - width - 4);
  floating.style.left = `${Math.max(4, left - frame.left) / zoom}px`;
  floating.style.top = `${Math.max(4, top - frame.top) / zoom}px`;
}

function gistLine(table, rule) {
  const gist = table.box.gists[rule];
  if (!gist) return null;
  const heading = isTerm(rule) ? gist[0] : `${gist[0]} (${ruleLabel(rule)})`;
  return html("p", "bios-gist", null, html("b", "", null, `${heading}. `), gist[1]);
}

function closerLook(table, card) {
  const whole = { ...card, id: "", look: "", size: "full", parts: card.face ?? card.parts };
  return drawThing(table, whole);
}

export function createTips(table) {
  const tip = html("div", "bios-tip", { role: "tooltip", hidden: true });
  const menu = html("div", "bios-choices", {
    role: "group",
    "aria-label": "Options",
    hidden: true,
  });
  let timer = 0;
  let opener = null;

  function contents(thing) {
    const refused = table.moment.question?.refused.find(
      (each) => thing.id && each.thing === thing.id,
    );
    const options = table.optionsFor(thing.id);
    const warnings = options.flatMap((option) => option.warnings);
    // Places are often too many for the question to explain, so each says what choosing it does.
    const ahead = thing.kind === "slot" ? options.filter((option) => option.meaning?.tip) : [];
    const isCard = thing.kind === "card" && thing.corner;
    const state = table.moment.contents[thing.id];
    return [
      isCard
        ? closerLook(table, thing)
        : thing.name && html("h4", "", null, capitalised(thing.name)),
      state && html("p", "", null, html("b", "", null, state)),
      !isCard && !ahead.length && thing.tip && html("p", "", null, thing.tip),
      ahead.map((option) => !option.warnings.length && html("p", "", null, option.meaning.tip)),
      [...(refused?.reasons ?? []), ...warnings].map((each) =>
        html("p", "bios-against", null, each.text),
      ),
      ahead.flatMap((option) => option.meaning.parts ?? []).map((part) => drawThing(table, part)),
      !isCard && thing.kind !== "slot" && gistLine(table, thing.rule),
      thing.source && html("p", "bios-source", null, `Source: ${thing.source}`),
    ];
  }

  function hide() {
    clearTimeout(timer);
    tip.hidden = true;
  }

  return {
    elements: [tip, menu],
    hide,
    forget() {
      hide();
      refill(tip);
      refill(menu);
    },
    show(anchor, thing, delay) {
      hide();
      timer = setTimeout(() => {
        if (!anchor.isConnected || !menu.hidden) return;
        refill(tip, contents(thing));
        if (tip.childElementCount) placeBeside(tip, anchor);
      }, delay);
    },
    offer(anchor, buttons) {
      hide();
      opener = anchor;
      refill(menu, buttons);
      placeBeside(menu, anchor);
      menu.firstElementChild.focus({ preventScroll: true });
    },
    withdraw() {
      if (menu.contains(document.activeElement)) opener.focus({ preventScroll: true });
      menu.hidden = true;
    },
  };
}
