// The question with its options, or else who is moving, or how the game ended.
import { button, guideText, html, refill, reveal, rewind, ruleLink } from "./dom.js";
import { drawNotice, restoreLink } from "./notices.js";
import { drawConfirmation, drawQuestion } from "./question.js";
import { drawThing } from "./things.js";

export function createPrompt(table) {
  const question = html("div", "bios-question", { "aria-live": "polite" });
  const notice = html("div", "bios-notices", { role: "status" });
  const answers = html("div", "bios-answers");
  const example = html("div", "bios-about");
  const element = html("div", "bios-prompt", { tabindex: -1 }, question, notice, answers, example);

  function seatPiece(name) {
    const piece = table.moment.seats
      .find((seat) => seat.name === name)
      ?.parts?.find((part) => part.kind === "piece");
    return piece && drawThing(table, { ...piece, rule: "" });
  }

  function heading(seat, ...words) {
    refill(question, seatPiece(seat), html("span", "", null, words));
  }

  function showQuestion(asked) {
    heading(asked.seat, asked.prompt, " ", ruleLink(asked.rule));
    refill(answers, asked.before && steppers(), drawQuestion(table, asked));
  }

  // These stay in place while bots move, or a click on one could be lost to a redraw.
  const pause = button("bios-action", () => table.send("play", !table.moment.playing));
  const next = button("bios-action", () => table.move("tick"), null, "Next move");
  const botControls = html("div", "bios-actions", null, pause, next, table.pace.element);
  const botMove = html("p", "bios-told");

  function showBot({ bot, playing, told }) {
    heading(bot, `${bot} (the computer) ${playing ? "is playing" : "is next"}.`);
    const label = playing ? "Pause" : "Play on";
    if (pause.textContent !== label) pause.textContent = label;
    refill(botMove, told.text, " ", ruleLink(told.rule));
    if (!botControls.isConnected) refill(answers, botControls, botMove);
  }

  function showResult(result) {
    heading(result.winners.length === 1 ? result.winners[0] : null, result.text);
    const ranked = Object.entries(result.scores).sort(
      ([one, a], [other, b]) =>
        b - a || result.winners.includes(other) - result.winners.includes(one),
    );
    const place = ([seat, score]) => {
      const won = result.winners.includes(seat);
      const parts = [
        seatPiece(seat),
        seat,
        won && html("small", "", null, "wins"),
        html("b", "", null, `${score}`),
      ];
      return html("li", won ? "bios-winner" : "", null, parts);
    };
    const again =
      table.box.offers &&
      button("bios-action bios-main", () => table.dialogs.newGame(), null, "New game");
    const onward =
      table.box.offers &&
      table.moment.sequel &&
      button("bios-action", () => table.dialogs.campaign(), null, "Carry this planet over");
    const review = button(
      "bios-action",
      () => table.move("back", "game"),
      null,
      "Review from the start",
    );
    refill(
      answers,
      html("ol", "bios-podium", null, ranked.map(place)),
      html("div", "bios-actions", null, again, onward, review),
    );
  }

  // A sample game opens at its start, so its reader has no game to go back to.
  let seenEnd = false;

  function steppers() {
    const onward = table.moment.converting ? "Skip these steps" : "Back to the game";
    const last = table.moment.example || !seenEnd ? "To the end" : onward;
    return html(
      "div",
      "bios-actions",
      null,
      button("bios-action bios-main", () => table.move("step", "rule"), null, "Next step"),
      button("bios-action", () => table.move("end"), null, last),
    );
  }

  function showPass({ hands, can }) {
    heading(hands.pass, `Pass the table to ${hands.pass}.`);
    refill(answers, can.end && steppers(), table.hands.passing(hands.pass));
  }

  function showPast({ told, comment }) {
    heading(null, "One step at a time");
    refill(
      answers,
      steppers(),
      html("p", "bios-told", null, told.text),
      comment && html("q", "bios-comment", null, comment),
    );
  }

  function showExample(about) {
    const back = restoreLink(table, "Return to your game");
    refill(
      example,
      about && [html("h4", "", null, about.heading ?? `Example: ${about.title}`), guideText(about.html), back],
    );
  }

  // Redrawing would drop the focus onto the notebook. This keeps it, and gives a way to put it back.
  function holdFocus() {
    const held = document.activeElement;
    if (!element.contains(held)) return null;
    const [keyboard, label] = [held.matches(":focus-visible"), held.textContent];
    if (answers.contains(held) && !botControls.contains(held)) element.focus({ preventScroll: true });
    return () => {
      const active = document.activeElement;
      if (active !== element && active !== document.body) return;
      const same = [...answers.querySelectorAll(".bios-action")].find(
        (each) => each.textContent === label,
      );
      ((keyboard && (same ?? answers.querySelector(".bios-option"))) || element).focus({
        preventScroll: true,
      });
    };
  }

  function show() {
    const { moment } = table;
    seenEnd ||= !moment.can.end;
    const [, asks, draw] = [
      [moment.hands?.pass, "pass", () => showPass(moment)],
      [moment.question, "person", () => showQuestion(moment.question)],
      [moment.result, "over", () => showResult(moment.result)],
      [moment.bot, "bot", () => showBot(moment)],
      [true, "past", () => showPast(moment)],
    ].find(([applies]) => applies);
    draw();
    showExample(moment.example);
    element.dataset.stamp = moment.stamp;
    element.dataset.asks = asks;
    rewind(element);
  }

  function tell(told) {
    const dismiss = () => {
      tell(null);
      table.focusTask();
    };
    refill(notice, told && drawNotice(table, told, dismiss));
    if (!told) return element.removeAttribute("data-notice");
    element.dataset.notice = told.kind;
    rewind(element);
  }

  function askAgain() {
    const refocus = holdFocus();
    show();
    if (table.lesson) table.prompt.fit();
    refocus?.();
  }

  return {
    element,
    show,
    holdFocus,
    focus() {
      const first =
        answers.querySelector("[data-first], .bios-option:enabled") ?? answers.querySelector(".bios-main");
      first?.focus({ preventScroll: true });
      if (first?.matches(":focus-visible")) reveal(element, first);
      return first === document.activeElement;
    },
    // Under a lesson's card, meanings are left to the tips if they would push an option out of sight.
    fit() {
      const options = answers.querySelector(".bios-options:not(.bios-many)");
      const name = options?.lastElementChild?.querySelector("b");
      if (name?.getBoundingClientRect().bottom > element.getBoundingClientRect().bottom)
        options.classList.add("bios-many", "bios-unexplained");
    },
    confirm(option) {
      const keep = button("bios-action bios-main", askAgain, null, "Choose again");
      refill(answers, drawConfirmation(table, option, keep));
      keep.focus({ preventScroll: true });
    },
    showNotice: () => tell(table.notice),
  };
}
