// The position editor, which takes the place of the prompt and the story while it is open.
import { button, html, refill, ruleLink, sign, signButton } from "./dom.js";
import { editBox } from "./editor-tools.js";
import { downloadPosition, positionOpener } from "./positions.js";

const ERASER = "eraser";
const SNAP_PIXELS = 22;

export function createEditor(table, root) {
  const desk = { lists: [], brush: "", edit, takeUp };
  let [page, bots, stamp] = ["", null, null];

  const undo = signButton("undo", "Undo the last edit", () => ask("edit-undo"));
  const redo = signButton("redo", "Redo the edit", () => ask("edit-redo"));
  const erase = { title: "Click pieces on the map to remove them" };
  const eraser = button("bios-edit-brush", () => takeUp(ERASER), erase, sign("close"), "Eraser");
  const title = html("h3", "", null, "Position editor");
  const tabs = html("div", "bios-tabs", { role: "tablist", "aria-label": "Tools" });
  const sheet = html("div", "bios-edit-sheet", { role: "tabpanel" });
  const verdict = html("div", "bios-edit-verdict", { role: "status" });
  const refusal = html("div", "bios-edit-refusal", { role: "alert" });
  const play = button("bios-action bios-main", start, null, "Play from here");
  const complain = (text) => refuse(text && { text });
  const element = html(
    "div",
    "bios-editor",
    { hidden: true, role: "region", "aria-label": "Position editor", tabindex: -1 },
    html("div", "bios-edit-head", null, title, eraser, undo, redo),
    tabs,
    sheet,
    html("div", "bios-edit-words", null, refusal, verdict),
    html(
      "div",
      "bios-actions",
      null,
      play,
      button("bios-action", () => downloadPosition(table, complain), null, "Download"),
      positionOpener("Open…", (file) => ask("position-upload", file), complain),
      button("bios-action", () => ask("edit-close"), { title: "Drop these edits" }, "Cancel"),
    ),
  );
  const hint = html("div", "bios-welcome bios-edit-hint", { hidden: true });
  const closeRule = signButton("close", "Close the rule", () => delete root.dataset.reading);
  closeRule.classList.add("bios-edit-close-rule");

  const reasonLine = ({ text, rule }) => html("p", "", null, text, " ", ruleLink(rule));

  function refuse(reason) {
    refill(refusal, reason && [sign("warning"), reasonLine(reason)]);
  }

  async function ask(verb, value) {
    const { value: reason, error } = await table.request(verb, value);
    refuse(reason ? { ...reason, text: `Not changed. ${reason.text}` } : error && { text: error });
    // A menu would go on showing the choice that was refused.
    if ((reason || error) && table.editor) drawSheet();
  }

  function edit(tool, choice) {
    ask("edit", { tool, choice });
  }

  function start() {
    if (!table.editor.objections.length) ask("edit-play", bots);
  }

  function brushes() {
    const tools = table.editor.sheets.flatMap((each) => each.boxes.flatMap((box) => box.tools));
    return tools.filter((tool) => tool.kind === "brush");
  }

  function takeUp(id) {
    desk.brush = desk.brush === id ? "" : id;
    refuse(null);
    drawSheet();
  }

  function lightPlaces() {
    const held = table.editor && brushes().find((tool) => tool.id === desk.brush);
    if (!held && desk.brush !== ERASER) desk.brush = "";
    const filled = desk.brush && Object.keys(table.moment.contents);
    const places = new Set(held ? desk.lists[held.options] : filled || []);
    for (const place of root.querySelectorAll(".bios-places > g"))
      place.classList.toggle("bios-paintable", places.has(place.dataset.thing));
    root.dataset.brush = held ? "piece" : desk.brush;
    eraser.setAttribute("aria-pressed", desk.brush === ERASER);
    hint.hidden = !table.editor;
    const idle = "To change the map, first pick up a piece or the eraser in the editor.";
    const erasing = "Click a piece to remove it.";
    const placing = held && `${held.title}: click a marked place to add one, or again to remove it.`;
    refill(hint, placing || (desk.brush ? erasing : idle));
    if (held && !places.size) refill(hint, `${held.title}: this map has no place for one.`);
  }

  function seatBox(seat) {
    const options = ["", ...table.editor.bots].map((name) =>
      html(
        "option",
        "",
        { value: name, selected: name === (bots[seat] ?? "") },
        name ? `computer (${name})` : "a person",
      ),
    );
    const onchange = ({ target }) => (target.value ? (bots[seat] = target.value) : delete bots[seat]);
    const menu = html("select", "", { onchange }, options);
    const name = html("span", "bios-edit-name", null, "Played by");
    return html("div", "bios-edit-box", null, html("label", "bios-edit-pick", null, name, menu));
  }

  function drawSheet() {
    const { key, near } = (sheet.contains(document.activeElement) && document.activeElement.dataset) || {};
    const { boxes } = table.editor.sheets.find((each) => each.title === page);
    lightPlaces();
    refill(
      sheet,
      boxes.map((box) => editBox(table, desk, box)),
      table.moment.setup.seats.includes(page) && seatBox(page),
    );
    const wanted = key ?? (near && `${near}/all`);
    const same = wanted && sheet.querySelector(`[data-key=${CSS.escape(wanted)}]`);
    if (wanted) (same || element).focus({ preventScroll: true });
  }

  function turnTo({ title: name, panel }) {
    [page, sheet.scrollTop] = [name, 0];
    if (desk.brush !== ERASER) desk.brush = "";
    root.querySelector(`.bios-panels [data-panel=${CSS.escape(panel || "none")}]`)?.click();
    for (const tab of tabs.children) tab.setAttribute("aria-selected", tab.textContent === name);
    drawSheet();
  }

  function drawTab(each) {
    const attributes = { role: "tab", "aria-selected": `${each.title === page}` };
    const dot = each.colour && html("i", "bios-edit-dot", { "--paint": each.colour });
    return button("bios-tab", () => turnTo(each), attributes, dot, each.title);
  }

  function drawVerdict({ objections, note, secrets }) {
    const impossible = objections.length > 0;
    verdict.classList.toggle("bios-edit-impossible", impossible);
    play.setAttribute("aria-disabled", impossible);
    const words = impossible ? "Impossible as it stands" : "✓ This position is possible.";
    refill(
      verdict,
      html("b", "", null, impossible && sign("warning"), words),
      objections.map(reasonLine),
      !impossible && note && html("p", "", null, note),
      secrets && html("p", "bios-aside", null, "Editing lays every hand open."),
    );
  }

  // A Spot is small, so a click beside one that the brush can use counts.
  function placeFor({ target, clientX, clientY }) {
    const hit = target.closest(".bios-paintable");
    if (clientX === undefined || hit?.querySelector("circle")) return hit;
    const distance = (disc) => {
      const box = disc.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    };
    const near = [...root.querySelectorAll(".bios-paintable circle")]
      .map((disc) => [distance(disc), disc.parentElement])
      .filter(([gap]) => gap < (hit ? SNAP_PIXELS / 2 : SNAP_PIXELS));
    return near.sort((one, other) => one[0] - other[0])[0]?.[1] ?? hit;
  }

  root.addEventListener("click", (event) => {
    if (table.editor && event.target.closest("[data-rule]")) root.dataset.reading = "";
  });
  root.addEventListener("keydown", (event) => {
    if (!table.editor) return;
    if (event.key === "Escape" && desk.brush) takeUp(desk.brush);
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
      ask(event.shiftKey ? "edit-redo" : "edit-undo");
  });

  return {
    elements: [element, closeRule],
    hint,
    focus: () => table.editor && (element.focus({ preventScroll: true }), true),
    // Whether the click, or key, was a stroke of the brush.
    paint(event) {
      if (!table.editor || !desk.brush || !event.target.closest(".bios-surface")) return false;
      const place = placeFor(event);
      if (place) edit(desk.brush, place.dataset.thing);
      else if (desk.brush === ERASER) complain("There is nothing to remove there.");
      else complain("That piece cannot go there. Its places are marked.");
      return true;
    },
    show() {
      const { editor } = table;
      const opening = editor && stamp === null;
      element.hidden = !editor;
      root.toggleAttribute("data-editing", Boolean(editor));
      if (!editor) {
        [desk.brush, stamp] = ["", null];
        delete root.dataset.reading;
        // The tools name every hidden card.
        for (const part of [sheet, refusal, verdict]) refill(part);
        return lightPlaces();
      }
      [desk.lists, stamp] = [editor.lists, editor.stamp];
      element.dataset.stamp = stamp;
      undo.setAttribute("aria-disabled", !editor.undo);
      redo.setAttribute("aria-disabled", !editor.redo);
      drawVerdict(editor);
      const titles = editor.sheets.map((each) => each.title);
      if (!opening && `${titles}` === `${[...tabs.children].map((tab) => tab.textContent)}`)
        return drawSheet();
      bots = { ...table.moment.bots };
      refill(tabs, editor.sheets.map(drawTab));
      turnTo(editor.sheets.find((each) => each.title === editor.seat) ?? editor.sheets[0]);
    },
  };
}
