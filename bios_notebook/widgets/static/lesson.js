// The lesson's card: one part at a time, from prediction through play to what it showed.
import { button, guideText, html, refill, reveal, ruleLink } from "./dom.js";

const STATUS_SIGNS = { passed: "✓", wrong: "!" };

export function createLesson(table) {
  const top = html("div", "bios-lesson-top");
  const body = html("div", "bios-lesson-body", {
    tabindex: 0,
    role: "group",
    "aria-label": "This part",
    "aria-live": "polite",
  });
  const element = html(
    "section",
    "bios-lesson",
    { "aria-label": "Lesson", hidden: true },
    top,
    body,
  );
  let drawn = "";

  // The second click of a double click must not answer the next question.
  const act = (verb, value) => (event) => event.detail > 1 || table.move(verb, value);
  const action = (label, verb, value, main = false) =>
    button(
      `bios-action${main ? " bios-main" : ""}`,
      act(verb, value),
      { "data-verb": verb },
      label,
    );
  const labelled = (classes, label, ...content) =>
    html("div", `bios-lesson-box ${classes}`, null, html("b", "", null, `${label} `), content);

  function partButton([title, status], index) {
    const attributes = {
      "aria-label": `Part ${index + 1}, ${title}: ${status}`,
      "aria-current": index === table.lesson.index && "step",
      "data-status": status,
      title,
    };
    return button(
      "bios-part",
      act("part", index),
      attributes,
      STATUS_SIGNS[status] ?? `${index + 1}`,
    );
  }

  function ask({ prompt, choices, tried }, label) {
    const choice = (each) =>
      button(
        "bios-option",
        act("answer", each),
        { "data-choice": each, disabled: tried.includes(each) },
        each,
      );
    return [
      labelled("bios-task", label, prompt),
      html("div", "bios-guesses bios-options bios-many", null, choices.map(choice)),
    ];
  }

  function feedback({ right, head, html: why, rule }) {
    const kind = right ? "bios-right" : "bios-wrong";
    return labelled(kind, `${right ? "✓" : "✗"} ${head}`, guideText(why), " ", ruleLink(rule));
  }

  function help({ solvable, stage, coached }) {
    return [
      action("Hint", "hint"),
      solvable && action("Show me", "solve"),
      // A coached game is long, and one slip beside Hint would lose it all.
      stage === "play" && !coached && table.moment.can.undo && action("Start again", "restart"),
    ];
  }

  function onward({ next, parts, again }) {
    if (again) return action("Another question", "another", null, true);
    if (next !== null) return action(`Next: ${parts[next][0]}`, "part", next, true);
    return html(
      "b",
      "bios-finished",
      { tabindex: -1 },
      "✓ Lesson complete. The link to the next one is below the table.",
    );
  }

  function stageOf(card) {
    const actions = (...buttons) => html("div", "bios-actions", null, buttons);
    const hint = card.hint && labelled("bios-hint", "Hint.", guideText(card.hint));
    const goal = labelled("bios-task", "Your move.", guideText(card.goal));
    const marked = card.feedback.map(feedback);
    const { result, can } = table.moment;
    const met = card.goal && labelled("bios-right", "✓ Goal met.", result?.finished && result.text);
    switch (card.stage) {
      case "predict":
        return [
          guideText(card.text),
          ask(card.question, `Predict${card.question.place && `,${card.question.place}`}.`),
          hint,
          actions(help(card)),
        ];
      case "play":
        return [
          card.predicted || (card.coached && can.undo) ? folded(card.text) : guideText(card.text),
          goal,
          hint,
          actions(help(card)),
        ];
      case "missed":
        return [
          goal,
          labelled("bios-wrong", "✗ Not yet.", card.missed.map(guideText)),
          hint,
          actions(action("Try again", "restart", null, true), action("Undo", "undo"), help(card)),
        ];
      case "ask": {
        const again = card.question.predicted ? "Now that you have seen it:" : "Try again.";
        const label = card.question.tried.length ? again : `Question${card.question.place}.`;
        const seen = marked.length ? marked : met;
        const lead = seen ? [folded(card.text), seen] : guideText(card.text);
        return [lead, ask(card.question, label), hint, actions(help(card))];
      }
      default:
        return [marked.length ? marked : met, guideText(card.afterword), actions(onward(card))];
    }
  }

  function folded(text) {
    return html(
      "details",
      "",
      null,
      html("summary", "", null, "Read the text again"),
      guideText(text),
    );
  }

  function show() {
    const card = table.lesson;
    element.hidden = !card;
    const wanted = JSON.stringify([card, table.moment.can.undo, table.moment.result]);
    if (!card || wanted === drawn) return;
    drawn = wanted;
    const keyboard = element.contains(document.activeElement);
    const hinting = document.activeElement?.dataset.verb === "hint";
    const parts =
      card.parts.length > 1 && html("div", "bios-parts", null, card.parts.map(partButton));
    refill(top, html("h3", "", null, card.heading), parts);
    refill(body, stageOf(card));
    element.dataset.stage = card.stage;
    element.dataset.part = card.index;
    body.scrollTop = 0;
    reveal(body, body.querySelector(".bios-hint"));
    const again = keyboard && hinting && body.querySelector("[data-verb=hint]");
    if (again) again.focus({ preventScroll: true });
    else if (keyboard) table.focusTask();
  }

  // The control that the learner most likely wants next, if it is on the card.
  function focus() {
    const control = body.querySelector("[data-choice]:enabled, .bios-main, .bios-finished");
    control?.focus({ preventScroll: true });
    if (control?.matches(":focus-visible")) reveal(body, control);
    return Boolean(control);
  }

  return { element, show, focus };
}
