// The question with its options, or else who is moving, or how the game ended.
import {
  button,
  capitalised,
  guideText,
  html,
  refill,
  reveal,
  rewind,
  ruleLink,
  sign,
  signButton,
} from "./dom.js";
import { drawPicker } from "./referee.js";
import { drawThing, glyphOf } from "./things.js";

// With more options than this, their meanings are left to the tips.
const MOST_EXPLAINED = 7;
// Places are better told apart on the map than in words.
const MOST_PLACES_EXPLAINED = 4;

function firstSentence(text) {
  return text.match(/^.*?[.?!](?= [A-Z]|$)/)?.[0] ?? text;
}

function reasonLine(reason) {
  return html("span", "bios-reason", null, reason.text, " ", ruleLink(reason.rule));
}

// Options that are ruled out for the same reasons share one entry.
function alike(refused) {
  const groups = new Map();
  for (const each of refused) {
    const key = JSON.stringify(each.reasons);
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

export function createPrompt(table) {
  const question = html("div", "bios-question", { "aria-live": "polite" });
  const notice = html("div", "bios-notices", { role: "status" });
  const answers = html("div", "bios-answers");
  const example = html("div", "bios-about");
  const element = html("div", "bios-prompt", { tabindex: -1 }, question, notice, answers, example);

  function meaning(option, thing) {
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

  function emblem(thing) {
    if (thing?.kind !== "sketch") return glyphOf(table, thing?.glyph);
    return drawThing(table, { kind: "sketch", size: thing.size, drawing: thing.drawing });
  }

  function optionButton(option, explained = true, warned = false) {
    const thing = table.thing(option.thing);
    const said = explained && ((!warned && option.warnings[0]?.text) || meaning(option, thing));
    const made = button(
      `bios-option${option.warnings.length ? " bios-risky" : ""}`,
      (event) => table.choose(option, event),
      { "data-option": option.name, "data-points-at": option.thing },
      option.warnings.length
        ? sign("warning")
        : option.meaning
          ? emblem(option.meaning)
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
    refill(
      answers,
      asked.before && steppers(),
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
            asked.options.map((each) => optionButton(each, explained, shared)),
          ),
      table.moment.hands?.look && table.hands.looking(asked.seat),
      alike(asked.refused).map(refusedLine),
    );
  }

  // These stay in place while bots move, or a click on one could be lost to a redraw.
  const pause = button("bios-action", () => table.send("play", !table.moment.playing));
  const next = button("bios-action", () => table.move("tick"), null, "Next move");
  const botControls = html("div", "bios-actions", null, pause, next, table.pace.element);
  // A second restore would swap the two games back.
  const restore = (event) => event.detail > 1 || table.send("restore");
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

  function steppers() {
    const onward = table.moment.converting ? "Skip these steps" : "Back to the game";
    const last = table.moment.example ? "To the end" : onward;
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
    const back = button("bios-link", restore, null, "Return to your game");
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

  function askAgain() {
    const refocus = holdFocus();
    show();
    refocus?.();
  }

  return {
    element,
    show,
    holdFocus,
    optionButton,
    focus() {
      const first =
        answers.querySelector("[data-first], .bios-option:enabled") ?? answers.querySelector(".bios-main");
      first?.focus({ preventScroll: true });
      if (first?.matches(":focus-visible")) reveal(element, first);
      return first === document.activeElement;
    },
    confirm(option) {
      const keep = button("bios-action bios-main", askAgain, null, "Choose again");
      const go = button(
        "bios-action bios-anyway",
        (event) => table.choose(option, event, true),
        null,
        "Do it anyway",
      );
      const title = html("b", "", null, `${capitalised(option.name)}? `);
      const warning = html(
        "div",
        "bios-warning",
        { role: "alert" },
        sign("warning"),
        html("span", "", null, title, option.warnings.map(reasonLine)),
      );
      refill(answers, warning, html("div", "bios-actions", null, keep, go));
      keep.focus({ preventScroll: true });
    },
    showNotice() {
      const told = table.notice;
      if (!told) return refill(notice);
      const body = html(
        "div",
        "",
        null,
        told.title && html("b", "", null, `Not ${told.title}. `),
        told.reasons.map(reasonLine),
        told.restorable &&
          button(
            "bios-link",
            restore,
            null,
            `Return to the ${table.lesson ? "lesson" : "game"} before`,
          ),
        told.details &&
          html(
            "details",
            "",
            null,
            html("summary", "", null, "Details to report"),
            html("pre", "", null, told.details),
          ),
      );
      const dismiss = signButton("close", "Dismiss", () => {
        refill(notice);
        table.focusTask();
      });
      refill(notice, html("div", `bios-notice bios-${told.kind}`, null, body, dismiss));
      rewind(element);
    },
  };
}
