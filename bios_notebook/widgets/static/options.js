// One option as a button, with what choosing it means.
import { button, capitalised, html, ruleLink, sign } from "./dom.js";
import { drawThing, glyphOf } from "./things.js";

function firstSentence(text) {
  return text.match(/^.*?[.?!](?= [A-Z]|$)/)?.[0] ?? text;
}

export function reasonLine(reason) {
  return html("span", "bios-reason", null, reason.text, " ", ruleLink(reason.rule));
}

function meaningOf(table, option, thing) {
  if (option.meaning) return option.meaning.kind === "sketch" ? "" : option.meaning.tip;
  const gist = option.rule !== table.moment.question.rule && table.box.gists[option.rule];
  if (gist) return firstSentence(gist[1]);
  if (thing?.kind !== "card") return thing?.tip;
  const lines = (thing.face ?? thing.parts ?? []).filter((part) => part.name && !part.look);
  return lines
    .map((line) => [line.name, (line.parts ?? []).map((part) => part.name).join(" ")])
    .map((pair) => pair.filter(Boolean).join(": "))
    .join(". ");
}

function emblemOf(table, thing) {
  if (thing?.kind !== "sketch") return glyphOf(table, thing?.glyph);
  return drawThing(table, { kind: "sketch", size: thing.size, drawing: thing.drawing });
}

export function optionButton(table, option, explained = true, warned = false) {
  const thing = table.thing(option.thing);
  const said = explained && ((!warned && option.warnings[0]?.text) || meaningOf(table, option, thing));
  const made = button(
    `bios-option${option.warnings.length ? " bios-risky" : ""}`,
    (event) => table.choose(option, event),
    { "data-option": option.name, "data-points-at": option.thing },
    option.warnings.length
      ? sign("warning")
      : option.meaning
        ? emblemOf(table, option.meaning)
        : glyphOf(table, thing?.glyph),
    html(
      "span",
      "",
      null,
      html("b", "", null, capitalised(option.name)),
      said && html("small", "", null, said),
    ),
  );
  table.explains(
    made,
    thing ?? { name: option.name, rule: option.rule || table.moment.question.rule },
  );
  return made;
}
