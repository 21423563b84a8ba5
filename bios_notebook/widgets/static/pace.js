// Moves the bots on from the page, since the kernel may have no threads. Every view asks with
// the stamp of the same moment, and only the first is heard, so two views keep one pace.
import { html } from "./dom.js";

const PAUSES_MS = { slow: 1500, steady: 650, fast: 60 };
const MOST_STEPS_WAITED_FOR = 6;

export function createPace(table) {
  const choices = Object.keys(PAUSES_MS).map((name) =>
    html("option", "", { value: name, selected: name === "steady" }, name),
  );
  const element = html(
    "select",
    "",
    { "aria-label": "The computer's pace", onchange: schedule },
    choices,
  );
  let timer = 0;

  function schedule() {
    clearTimeout(timer);
    const { bot, playing, steps } = table.moment;
    if (!bot || !playing) return;
    // A move that told more takes longer to read.
    const pause = PAUSES_MS[element.value] * (0.75 + Math.min(steps, MOST_STEPS_WAITED_FOR) / 4);
    timer = setTimeout(() => (table.dialogs.isOpen() ? schedule() : table.move("tick")), pause);
  }

  return { element, schedule, stop: () => clearTimeout(timer) };
}
