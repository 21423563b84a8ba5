// A refusal, a fault or a piece of news, between the question and its options.
import { button, html, signButton } from "./dom.js";
import { reasonLine } from "./options.js";

export function restoreLink(table, words) {
  // A second restore would swap the two games back.
  return button("bios-link", (event) => event.detail > 1 || table.send("restore"), null, words);
}

export function drawNotice(table, told, dismiss) {
  const summary = html("summary", "", null, "Details to report");
  const body = html(
    "div",
    "",
    null,
    told.title && html("b", "", null, `Not ${told.title}. `),
    told.reasons.map(reasonLine),
    told.restorable &&
      restoreLink(table, `Return to the ${table.lesson ? "lesson" : "game"} before`),
    told.details && html("details", "", null, summary, html("pre", "", null, told.details)),
  );
  const close = signButton("close", "Dismiss", dismiss);
  return html("div", `bios-notice bios-${told.kind}`, null, body, close);
}
