// The Game menu: a new game, saving and loading, worked examples, and help.
import { campaignPage } from "./campaign.js";
import { comparingPage } from "./comparing.js";
import { button, html, isTerm, refill, ruleLabel, signButton } from "./dom.js";
import { exportingPart } from "./exporting.js";
import { newGamePage } from "./new-game.js";
import { ownCardPage } from "./own-card.js";
import { positionsPage } from "./positions.js";
import { handInPage, savingPage } from "./saving.js";

const HELP = [
  "Answer the question at the top right, or click anything that glows.",
  "Rest the pointer on any icon, card or place to learn what it is. Click it to read its rule, or to hear why you cannot choose it.",
  "Click a line of What happened to see the table at that step.",
  "Undo takes back your last choice. The cards to come stay the same.",
  "Choosing otherwise at an earlier moment starts a branch. The forked arrow beside Undo shows them all, with your comments.",
  "Drag the map, and zoom with its buttons or with Ctrl and the wheel.",
  "By keyboard: Tab goes from area to area, the arrow keys move inside one, and Enter chooses.",
  "Text board gives the whole position in words, and Large print fills the screen for a projector.",
];
const HELP_WITH_HANDS = [
  "Several people can share the table: it covers the hands, and says when to pass it on.",
  "Lay all open, at the bottom right, shows every hidden card. So does a save or a code, to whoever opens it.",
];

export function createDialogs(table) {
  const body = html("div", "bios-dialog-body");
  const problem = html("p", "bios-problem", { role: "alert" });
  const pages = html("div", "bios-tabs", { role: "tablist", "aria-label": "Pages" });
  const foot = html("div", "bios-actions");
  const head = html("div", "bios-dialog-head", null, pages, signButton("close", "Close", close));
  const attributes = { role: "dialog", "aria-label": "Game menu", tabindex: -1 };
  const dialog = html(
    "div",
    "bios-dialog",
    attributes,
    head,
    body,
    html("div", "bios-dialog-foot", null, problem, foot),
  );
  const onclick = (event) => event.target === element && close();
  const element = html("div", "bios-veil", { hidden: true, onclick }, dialog);
  let opener = null;

  // What lies under the veil is out of the keyboard's reach too. The rest of the page is not.
  function cover(covered) {
    element.hidden = !covered;
    for (const part of element.parentElement.children) part.inert = covered && part !== element;
  }

  function close() {
    if (element.hidden) return;
    cover(false);
    opener?.focus({ preventScroll: true });
    if (document.activeElement !== opener) table.focusTask();
  }

  // A double click would replace the game twice, and only the last one can be brought back.
  let attempting = false;
  async function attempt(verb, value) {
    if (attempting) return;
    attempting = true;
    const reply = await table.request(verb, value);
    attempting = false;
    problem.textContent = reply.error ?? "";
    if (!reply.error) close();
  }

  const menu = {
    attempt,
    sending,
    complain: (words) => (problem.textContent = words),
    offer: (action) => refill(foot, action),
  };
  const newGame = () => newGamePage(table, menu);
  const saveAndLoad = () => savingPage(table, menu);
  const campaign = () => campaignPage(table, menu);
  const comparing = () => comparingPage(table, menu);
  const exporting = () => exportingPart(table, menu);
  const positions = () => positionsPage(table, menu, () => open(examples));
  let cardName = "";
  const ownCard = () => ownCardPage(table, menu, cardName);
  const handIn = () => handInPage(table, menu);

  function sending(verb, value) {
    return () => {
      table.send(verb, value);
      close();
    };
  }

  function examples() {
    const entries = table.box.offers.scenarios.map((each) => {
      const rules = each.rules
        .filter((rule) => !isTerm(rule))
        .map((rule) => [" ", html("span", "bios-ref", null, ruleLabel(rule))]);
      const words = [html("b", "", null, each.title), rules, html("small", "", null, each.text)];
      return button(
        "bios-option",
        sending("example", each.name),
        null,
        html("span", "", null, words),
      );
    });
    const oninput = (event) => {
      const wanted = event.target.value.trim().toLowerCase();
      for (const entry of entries) entry.hidden = !entry.textContent.toLowerCase().includes(wanted);
    };
    const search = html("input", "", {
      type: "search",
      placeholder: "A word or a section",
      "aria-label": "Search the examples",
      oninput,
    });
    return [
      html("p", "", null, search, " Your own game is kept while you look."),
      html("div", "bios-examples", null, entries),
    ];
  }

  function textBoard() {
    const named = { tabindex: 0, role: "document", "aria-label": "Text board", "data-first": true };
    const board = html("pre", "bios-text-board", named);
    table.request("text").then((reply) => (board.textContent = reply.value ?? reply.error));
    return board;
  }

  function help() {
    const about = `This is an unofficial teaching kit. ${table.box.title} belongs to its makers, and the guide is in our own words. Each card, place and track says in its tip whether its facts are printed in the rulebook, follow from a ruling, or are our stand-ins.`;
    const lines = [...HELP, ...(table.moment.hands ? HELP_WITH_HANDS : [])];
    return [
      html(
        "ul",
        "",
        null,
        lines.map((line) => html("li", "", null, line)),
      ),
      html("p", "", null, about),
    ];
  }

  function open(wanted, direct = false) {
    const { offers } = table.box;
    const all = [
      offers && ["New game", newGame],
      [offers || table.lesson ? "Save and load" : "Save", saveAndLoad],
      table.lesson && ["Hand in", handIn],
      offers && (table.moment.sequel || table.moment.earlier) && ["Campaign", campaign],
      ["Positions", positions],
      offers?.scenarios.length && ["Worked examples", examples],
      offers && table.moment.branches > 1 && ["Compare", comparing],
      offers && ["Export", exporting],
      ["Text board", textBoard],
      ["Help", help],
    ].filter(Boolean);
    // The form belongs to the draw that is waiting, and stands alone.
    if (wanted === ownCard) all.splice(0, all.length, ["Your card", ownCard]);
    const shown = wanted ?? all[0][1];
    if (element.hidden) opener = document.activeElement;
    const tab = ([name, page]) =>
      button(
        "bios-tab",
        () => open(page),
        { role: "tab", "aria-selected": `${page === shown}` },
        name,
      );
    refill(pages, all.map(tab));
    refill(foot);
    problem.textContent = "";
    refill(body, shown());
    cover(true);
    const first = direct && body.querySelector("[data-first]");
    (first || pages.querySelector("[aria-selected=true]")).focus({ preventScroll: true });
  }

  return {
    element,
    close,
    forget() {
      close();
      refill(body);
    },
    menu: () => open(),
    newGame: () => open(newGame),
    campaign: () => open(campaign),
    comparing: () => open(comparing),
    exporting: () => open(exporting, true),
    ownCard(name) {
      cardName = name;
      open(ownCard);
    },
    saving: () => open(saveAndLoad),
    handIn: () => open(handIn, true),
    textBoard: () => open(textBoard, true),
    help: () => open(help),
    isOpen: () => !element.hidden,
  };
}
