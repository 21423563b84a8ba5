// What a screen reader is told: the names of things, and what each move did.
import { html } from "./dom.js";

const MOST_STEPS_SPOKEN = 8;
const LOOKS = { current: "current", dim: "not in use" };

// A thing with all that is on it. Identical parts are counted, not repeated.
export function spokenName(thing) {
  const counts = new Map();
  for (const part of [...(thing.parts ?? []), ...(thing.pieces ?? [])]) {
    const name = spokenName(part);
    if (name && name !== thing.name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const inner = [...counts]
    .map(([name, count]) => (count > 1 ? `${name} (${count} times)` : name))
    .join(", ");
  const look = thing.name && LOOKS[thing.look];
  return [look ? `${thing.name} (${look})` : thing.name, inner].filter(Boolean).join(": ");
}

// The glow and the marks, in words.
export function spokenState(table, id) {
  const options = table.optionsFor(id);
  return [
    options.length > 0 && "can be chosen",
    options.some((each) => each.warnings.length) && "with a warning",
    table.moment.alerts.includes(id) && "needs attention",
    table.pointed().includes(id) && "pointed out",
  ]
    .filter(Boolean)
    .join(", ");
}

export function setSpoken(element, attribute, words) {
  if (!words) element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== words) element.setAttribute(attribute, words);
}

// The question and the lesson's card announce themselves. This adds what led to them.
export function createAnnouncer(table) {
  const element = html("div", "bios-unseen bios-announcer", { role: "status" });
  let cursor = null;
  return {
    element,
    forget: () => (element.textContent = ""),
    show() {
      const { story, moment } = table;
      const moved = cursor !== null && cursor !== story.cursor;
      cursor = story.cursor;
      if (!moved) return;
      const end = Math.max(0, cursor - story.start);
      const told = story.steps.slice(Math.max(0, end - moment.steps), end).map((step) => step[2]);
      const rest = told.splice(MOST_STEPS_SPOKEN).length;
      element.textContent = [
        ...told,
        ...(rest ? [`And ${rest} more, under What happened.`] : []),
      ].join(" ");
    },
  };
}
