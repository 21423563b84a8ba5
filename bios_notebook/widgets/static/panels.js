// Under the map: the seats' scores, the tabbed panels, and the card in hand.
import { button, html, refill, refillFor, reveal } from "./dom.js";
import { setSpoken, spokenState } from "./speech.js";
import { drawThing, glyphOf, redrawThing } from "./things.js";

export function createPanels(table) {
  const seats = html("div", "bios-seats bios-roving", {
    tabindex: 0,
    role: "group",
    "aria-label": "Scores",
  });
  const tabs = html("div", "bios-tabs", { role: "tablist", "aria-label": "Panels" });
  const spotlight = html("div", "bios-spotlight bios-roving", {
    tabindex: 0,
    role: "group",
    "aria-label": "In hand",
  });
  const pile = html("div", "bios-sheets");
  const element = html(
    "div",
    "bios-panels",
    null,
    seats,
    tabs,
    html("div", "bios-desk", null, spotlight, pile),
  );
  let open = "";
  // A panel that has been opened stays laid out under the open one, by its id.
  const sheets = new Map();
  // A tab that the player opened stays open while others move.
  let pinned = false;

  function light() {
    const { question, marked } = table.moment;
    const classes = {
      "bios-target": new Set(question?.options.map((option) => option.thing)),
      "bios-refused": new Set(question?.refused.map((refusal) => refusal.thing)),
      "bios-marked": new Set([...marked, ...table.pointed()]),
    };
    for (const thing of element.querySelectorAll("[data-thing]")) {
      for (const [name, ids] of Object.entries(classes))
        thing.classList.toggle(name, ids.has(thing.dataset.thing));
      setSpoken(thing, "aria-description", spokenState(table, thing.dataset.thing));
    }
  }

  function drawTab(panel) {
    const choose = () => {
      [open, pinned] = [panel.id, true];
      drawOpen();
    };
    const attributes = {
      role: "tab",
      "aria-selected": `${panel.id === open}`,
      // Arrow keys reach the others.
      tabindex: panel.id === open ? 0 : -1,
      "data-panel": panel.id,
      "--paint": panel.colour,
    };
    const tab = button("bios-tab", choose, attributes, glyphOf(table, panel.glyph), panel.name);
    tab.classList.toggle("bios-painted", Boolean(panel.colour));
    return tab;
  }

  function bringUp(panel) {
    const known = sheets.get(panel.id);
    const attributes = { role: "tabpanel", "aria-label": panel.name };
    const sheet =
      known?.sheet ?? pile.appendChild(html("div", "", attributes, drawThing(table, panel)));
    if (known) redrawThing(table, known.panel, panel);
    sheets.set(panel.id, { sheet, panel });
    for (const each of pile.children) {
      each.className = each === sheet ? "bios-sheet bios-roving" : "bios-shelved";
      each.tabIndex = each === sheet ? 0 : -1;
      each.ariaHidden = each === sheet ? null : "true";
    }
    return sheet;
  }

  function drawOpen() {
    const panel = table.panels.find((each) => each.id === open) ?? table.panels[0];
    open = panel?.id;
    const focused = tabs.contains(document.activeElement);
    const labels = table.panels.map(({ id, name, glyph, colour }) => [id, name, glyph, colour]);
    refillFor(tabs, [table.box.title, labels, open], () => table.panels.map(drawTab));
    for (const tab of tabs.children)
      tab.classList.toggle("bios-news", table.moment.markedPanels.includes(tab.dataset.panel));
    if (focused) tabs.querySelector("[aria-selected=true]").focus({ preventScroll: true });
    pile.hidden = tabs.hidden = !panel;
    const sheet = panel && bringUp(panel);
    light();
    if (!sheet) return;
    const wanted = [".bios-card.bios-current", ".bios-target", ".bios-marked"];
    reveal(sheet, wanted.map((selector) => sheet.querySelector(selector)).find(Boolean));
  }

  function drawSeat(seat) {
    const chip = drawThing(table, seat);
    const { bots, setup } = table.moment;
    const alone = setup.seats.length - Object.keys(bots).length === 1;
    const role = bots[seat.name] ? "computer" : alone && setup.seats.includes(seat.name) ? "you" : "";
    if (role) chip.firstElementChild.append(html("small", "", null, role));
    return chip;
  }

  return {
    element,
    light,
    forget() {
      sheets.clear();
      refill(pile);
    },
    show() {
      const { moment } = table;
      pinned &&= Boolean(moment.bot);
      if (!pinned && table.panels.some((panel) => panel.id === moment.focus)) open = moment.focus;
      const seated = [table.box.title, moment.seats, moment.bots, moment.setup];
      refillFor(seats, seated, () => moment.seats.map(drawSeat));
      seats.classList.toggle("bios-crowd", moment.seats.length > 2);
      refillFor(spotlight, [table.box.title, moment.spotlight], () =>
        moment.spotlight.map((thing) => drawThing(table, thing)),
      );
      spotlight.hidden = !moment.spotlight.length;
      drawOpen();
    },
  };
}
