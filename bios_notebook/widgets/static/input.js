// Pointer and keyboard handling that is the same for every part of the table.
import { optionButton } from "./options.js";
import { THINGS, nearestTowards, thingElementAt } from "./things.js";

const HOVER_MS = 220;
// An option already says what it means, and its tip would cover the next one.
const OPTION_HOVER_MS = 800;

export function listen(table, root, tips, map) {
  let touching = false;

  function pick(element, event) {
    // An icon on a card that can be chosen stands for the card.
    for (let at = element; at; at = thingElementAt(at.parentElement)) {
      const options = table.optionsFor(THINGS.get(at).id);
      if (options.length === 1) return table.choose(options[0], event);
      if (options.length)
        return tips.offer(
          at,
          options.map((each) => optionButton(table, each)),
        );
    }
    const thing = THINGS.get(element);
    const named = element.closest("[data-thing]")?.dataset.thing ?? "";
    // Touch has no hover, so a tap shows the tip.
    tips.show(element, thing, 0);
    table.send("explain", { thing: named, rule: thing.rule });
  }

  function activate(event) {
    const link = event.target.closest("[data-rule]");
    if (link) {
      table.asking.makeWay();
      return table.send("read", link.dataset.rule);
    }
    if (event.target.closest("button, summary")) return;
    tips.withdraw();
    if (table.editing.paint(event)) return;
    const element = (touching && map.targetNear(event)) || thingElementAt(event.target);
    if (element) pick(element, event);
  }

  function pickOut(name, ids) {
    for (const lit of root.querySelectorAll(`.${name}`)) lit.classList.remove(name);
    const selector = ids.map((id) => `[data-thing=${CSS.escape(id)}]`).join();
    for (const lit of selector ? root.querySelectorAll(selector) : []) lit.classList.add(name);
  }

  function point(event, delay) {
    const pointed = event.target.closest("[data-points-at]")?.dataset.pointsAt;
    const thing = THINGS.get(thingElementAt(event.target));
    pickOut("bios-pointed", pointed ? [pointed] : []);
    pickOut("bios-touched", thing?.touches ?? []);
    const link = event.target.closest("[data-rule]");
    const element = link ?? thingElementAt(event.target);
    if (element) tips.show(element, link ? { rule: link.dataset.rule } : thing, delay);
    else tips.hide();
  }

  function rove(event) {
    const area = event.target.closest(
      ".bios-roving, .bios-answers, .bios-choices, .bios-guesses, .bios-tabs",
    );
    if (!area || event.target.matches("select")) return;
    event.preventDefault();
    const stops = [...area.querySelectorAll("[tabindex='-1'], button:enabled")];
    const first = area.querySelector(".bios-reachable, .bios-target") ?? stops[0];
    const next = event.target === area ? first : nearestTowards(event.target, event.key, stops);
    if (!next) return;
    map.keepInView(next.dataset.thing);
    next.focus({ preventScroll: next instanceof SVGElement });
  }

  root.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"));
  root.addEventListener("click", activate);
  // Not "pointerover", which also fires when something new is drawn under a resting pointer.
  let under = null;
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" || event.target === under) return;
    under = event.target;
    point(event, event.target.closest(".bios-option") ? OPTION_HOVER_MS : HOVER_MS);
  });
  root.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch") return;
    under = null;
    tips.hide();
    for (const name of ["bios-pointed", "bios-touched"]) pickOut(name, []);
  });
  root.addEventListener(
    "focusin",
    (event) => event.target.matches(":focus-visible") && point(event, HOVER_MS),
  );
  root.addEventListener("focusout", tips.hide);
  root.addEventListener("keydown", (event) => {
    touching = false;
    const pressed = event.key === "Enter" || event.key === " ";
    if (event.key === "Escape") {
      tips.hide();
      tips.withdraw();
      table.dialogs.close();
    } else if (pressed && event.repeat && !event.target.matches("textarea, .bios-tool")) {
      // A held key must not answer the next question too.
      event.preventDefault();
    } else if (pressed && !event.target.matches("button, select, input, textarea, summary")) {
      event.preventDefault();
      activate(event);
    } else if (event.key.startsWith("Arrow")) {
      rove(event);
    }
  });
}
