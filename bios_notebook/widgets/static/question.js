// What goes under a question: its warnings, its options, and those that are ruled out.
import { button, capitalised, html, sign } from "./dom.js";
import { optionButton, reasonLine } from "./options.js";
import { drawPicker } from "./referee.js";

// With more options than this, their meanings are left to the tips.
const MOST_EXPLAINED = 7;
// Places are better told apart on the map than in words.
const MOST_PLACES_EXPLAINED = 4;

// Options that are ruled out for the same reasons share one entry.
function alike(refused) {
  const groups = new Map();
  for (const each of refused) {
    const key = JSON.stringify(each.reasons);
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

export function drawQuestion(table, asked) {
  const shown = asked.options.some(
    (each) => table.thing(each.thing)?.kind === "slot" || each.meaning?.drawing,
  );
  const explained = asked.options.length <= (shown ? MOST_PLACES_EXPLAINED : MOST_EXPLAINED);
  const glowing = !asked.draw && !explained && asked.options.some((each) => each.thing);
  // A warning that several options share is said once, above them.
  const risks = asked.options.flatMap((each) => each.warnings);
  const shared = risks.length > 1 && risks.every((each) => each.text === risks[0].text);
  const refusedLine = (group) =>
    html(
      "div",
      "bios-greyed",
      null,
      html("b", "", null, group.map((each) => capitalised(each.name)).join(", ")),
      " ",
      group[0].reasons.map(reasonLine),
    );
  return [
    asked.before &&
      html(
        "p",
        "bios-aside",
        null,
        `The next step is "${asked.before}". Any choice here plays on from this moment.`,
      ),
    [...asked.warnings, ...(shared ? risks.slice(0, 1) : [])].map((each) =>
      html("div", "bios-warning", null, sign("warning"), reasonLine(each)),
    ),
    glowing &&
      html("p", "bios-aside", null, "Click one that glows on the table, or its name here."),
    asked.draw
      ? drawPicker(table, asked)
      : html(
          "div",
          explained ? "bios-options" : "bios-options bios-many",
          null,
          asked.options.map((each) => optionButton(table, each, explained, shared)),
        ),
    table.moment.hands?.look && table.hands.looking(asked.seat),
    alike(asked.refused).map(refusedLine),
  ];
}

// In place of the options, once a risky one is clicked. `keep` brings them back.
export function drawConfirmation(table, option, keep) {
  const anyway = (event) => table.choose(option, event, true);
  const title = html("b", "", null, `${capitalised(option.name)}? `);
  const words = html("span", "", null, title, option.warnings.map(reasonLine));
  const go = button("bios-action bios-anyway", anyway, null, "Do it anyway");
  return [
    html("div", "bios-warning", { role: "alert" }, sign("warning"), words),
    html("div", "bios-actions", null, keep, go),
  ];
}
