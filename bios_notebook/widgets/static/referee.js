// Naming what a real table drew or rolled: dice as faces, and a filter for a long deck.
import { button, capitalised, html, refill, svg } from "./dom.js";
import { optionButton } from "./options.js";

// A shorter list needs no filter, and is few enough to show what each card says.
const MOST_UNFILTERED = 6;
// A secret draw lists nothing sooner, since the cards that it lacks are in other hands.
const SECRET_LETTERS = 3;
const DIE_PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function looseText(text) {
  const bare = text.normalize("NFD").replace(/\p{M}|['’.]/gu, "");
  return bare.toLowerCase().replaceAll("&", " and ").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

// The best come first: the whole name or the card's number, then the start of a name or a word.
function matchingDraws(options, typed) {
  const wanted = looseText(typed);
  const rank = ({ name, number }) => {
    const own = looseText(name);
    const words = wanted.split(" ");
    const tests = [
      own === wanted || number === wanted,
      own.startsWith(wanted),
      words.every((word) => ` ${own}`.includes(` ${word}`)),
      words.every((word) => own.includes(word)),
    ];
    return tests.indexOf(true);
  };
  return options.filter((each) => rank(each) >= 0).sort((one, other) => rank(one) - rank(other));
}

function dieFace(pips) {
  const pip = (at) => svg("circle", { cx: 8 + (at % 3) * 7, cy: 8 + Math.floor(at / 3) * 7, r: 2.6 });
  return svg("svg", { viewBox: "0 0 30 30", "aria-hidden": "true" }, pips.map(pip));
}

function dicePicker(table, asked) {
  const showing = (face) => asked.options.find((each) => each.name === `${face}`);
  const die = (pips, index) => {
    const [face, option] = [index + 1, showing(index + 1)];
    const attributes = { "data-option": face, "aria-label": `${face}`, disabled: !option };
    return button("bios-option bios-die", (event) => table.choose(option, event), attributes, dieFace(pips));
  };
  const onkeydown = (event) => {
    if (showing(event.key) && !event.repeat) table.choose(showing(event.key), event);
  };
  return html("div", "bios-dice", { onkeydown }, DIE_PIPS.map(die));
}

function drawnOption(table, option, explained) {
  const made = optionButton(table, option, false);
  if (!explained || !option.says) return made;
  made.lastChild.append(html("small", "", null, option.says));
  const correct = button(
    "bios-link",
    () => table.dialogs.ownCard(option.name),
    { "aria-label": `My copy of ${option.name} differs` },
    "Mine differs",
  );
  return html("div", "bios-drawn", null, made, correct);
}

function listPicker(table, asked, filter) {
  const { deck, secret } = asked.draw;
  const list = html("div");
  const status = html("p", "bios-aside", { role: "status" });
  let found = [];

  function show() {
    const typed = filter?.value.trim() ?? "";
    const withheld = secret && typed.length < SECRET_LETTERS;
    found = withheld ? [] : typed ? matchingDraws(asked.options, typed) : asked.options;
    const few = found.length <= MOST_UNFILTERED;
    list.className = few ? "bios-options" : "bios-options bios-many";
    refill(list, found.map((each) => drawnOption(table, each, few)));
    if (typed) list.querySelector(".bios-option")?.classList.add("bios-likeliest");
    const lacking = deck ? " Press Enter to type in the card." : "";
    const words = [
      [withheld, "This draw is secret. Everybody else should look away while you type its name."],
      [!found.length, `Nothing that is left is called that.${lacking}`],
      [typed, `Press Enter for ${capitalised(found[0]?.name ?? "")}.`],
      [asked.options.some((each) => each.thing), "You can also click one that glows on the table."],
    ].find(([applies]) => applies);
    refill(status, words?.[1]);
  }

  filter?.addEventListener("input", show);
  filter?.addEventListener("keydown", (event) => {
    const typed = filter.value.trim();
    // The table would take these to move among the options.
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") event.stopPropagation();
    if (event.key !== "Enter" || event.repeat || event.isComposing || !typed) return;
    event.preventDefault();
    if (found.length) table.choose(found[0], event);
    else if (deck && !(secret && typed.length < SECRET_LETTERS)) table.dialogs.ownCard(typed);
  });
  show();
  return [status, list];
}

export function drawPicker(table, asked) {
  const { die, deck, secret } = asked.draw;
  const filter =
    !die && (deck || secret || asked.options.length > MOST_UNFILTERED)
      ? html("input", "", {
          type: "search",
          placeholder: asked.options.every((each) => each.number) ? "Type its name or number" : "Type its name",
          "aria-label": "Find what was drawn",
          "data-first": true,
          autocomplete: "off",
          spellcheck: "false",
        })
      : null;
  const forMe = button(
    "bios-action",
    (event) => event.detail > 1 || table.moveOn("draw"),
    null,
    die ? "Roll it for me" : "Draw it for me",
  );
  const own =
    deck && button("bios-action", () => table.dialogs.ownCard(filter.value.trim()), null, "Not listed");
  const tools = html("div", "bios-actions bios-draw-tools", null, filter, own, forMe);
  if (die) return [dicePicker(table, asked), tools];
  return filter ? [tools, listPicker(table, asked, filter)] : [listPicker(table, asked), tools];
}
