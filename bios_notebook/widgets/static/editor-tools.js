// The editor's controls, one for each kind of edit. `desk` has the `lists` of options, the `brush`
// in hand, and ways to `edit` and to `takeUp` a brush.
import { button, html, ruleLink, sign } from "./dom.js";
import { drawThing, glyphOf } from "./things.js";

// Up to so many options are buttons, which take one click where a menu takes two.
const FEW_OPTIONS = 6;
const SHORT_OPTION = 7;
const LONG_OPTION = 12;

function toolMenu(tool, labels, chosen, onchange, name = tool.title) {
  const options = labels.map((label) =>
    html("option", "", { value: label, selected: label === chosen }, label),
  );
  const attributes = { "aria-label": name, "data-key": tool.id, onchange, onkeydown: unfold };
  return html("select", "", attributes, options);
}

// In a closed menu every key would choose, and so make an edit on the way to the one wanted.
function unfold(event) {
  const chooses = /^(\S|Arrow.*)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!chooses || !event.target.showPicker) return;
  event.preventDefault();
  event.target.showPicker();
}

function toolName(tool) {
  return html("span", "bios-edit-name", null, tool.title, " ", ruleLink(tool.rule));
}

function pickMenu(desk, tool) {
  const labels = [...new Set([...desk.lists[tool.options], tool.now])];
  return toolMenu(tool, labels, tool.now, (event) => desk.edit(tool.id, event.target.value));
}

function dialControl(desk, tool) {
  const labels = desk.lists[tool.options];
  const turn = (by, name, verb) => {
    const label = labels[labels.indexOf(tool.now) + by];
    const attributes = {
      "aria-label": `${verb} ${tool.title}`,
      "aria-disabled": `${label === undefined}`,
      "data-key": `${tool.id}/${name}`,
    };
    const onclick = () => label !== undefined && desk.edit(tool.id, label);
    return button("bios-tool", onclick, attributes, sign(name));
  };
  const controls = [turn(-1, "minus", "Lower"), pickMenu(desk, tool), turn(1, "plus", "Raise")];
  return html("div", "bios-edit-dial", null, toolName(tool), controls);
}

function pileControl(desk, tool) {
  const chips = tool.held.map((label, index) =>
    button(
      "bios-edit-chip",
      // The second click of a double click would land on the next entry.
      (event) => event.detail > 1 || desk.edit(tool.id, index),
      { "aria-label": `Remove ${label} from ${tool.title}`, "data-near": tool.id },
      label,
      sign("close"),
    ),
  );
  const labels = desk.lists[tool.options].filter((l) => tool.repeats || !tool.held.includes(l));
  const add = (label) =>
    button(
      "bios-edit-add",
      () => desk.edit(tool.id, label),
      { "aria-label": `Add ${label} to ${tool.title}`, "data-key": `${tool.id}/${label}` },
      `+ ${label}`,
    );
  const brief = labels.length <= FEW_OPTIONS && labels.every((l) => l.length <= SHORT_OPTION);
  const onchange = (event) => desk.edit(tool.id, event.target.value);
  const adders = brief
    ? labels.map(add)
    : toolMenu(tool, ["+ Add", ...labels], null, onchange, `Add to ${tool.title}`);
  const none = !chips.length && !labels.length && html("span", "bios-aside", null, "none to add");
  const entries = html("div", "", { "data-key": `${tool.id}/all`, tabindex: -1 }, chips, adders, none);
  return html("div", "bios-edit-pile", null, toolName(tool), entries);
}

const EDIT_CONTROLS = {
  pick(desk, tool) {
    const wide = desk.lists[tool.options].some((label) => label.length > LONG_OPTION);
    const classes = `bios-edit-pick${wide ? " bios-edit-wide" : ""}`;
    return html("div", classes, null, toolName(tool), pickMenu(desk, tool));
  },
  dial: dialControl,
  pile: pileControl,
  switch(desk, tool) {
    const onchange = (event) => desk.edit(tool.id, event.target.checked ? "yes" : "no");
    const attributes = { type: "checkbox", checked: tool.now === "yes", "data-key": tool.id };
    const box = html("input", "", { ...attributes, onchange });
    return html("label", "bios-edit-switch", null, box, tool.title);
  },
  act(desk, tool) {
    const act = (label) =>
      button("bios-edit-add", () => desk.edit(tool.id, label), { "data-key": tool.id + label }, label);
    return html("div", "bios-edit-acts", null, desk.lists[tool.options].map(act));
  },
};

function brushControl(table, desk, tool) {
  const { piece } = tool;
  const picture =
    piece.kind === "piece"
      ? drawThing(table, { ...piece, rule: "", tip: "" })
      : glyphOf(table, piece.glyph);
  const attributes = {
    "aria-label": tool.title,
    "aria-pressed": `${desk.brush === tool.id}`,
    "data-key": tool.id,
  };
  return button("bios-edit-brush", () => desk.takeUp(tool.id), attributes, picture, tool.title);
}

export function editBox(table, desk, box) {
  const brushes = box.tools.filter((tool) => tool.kind === "brush");
  const others = box.tools.filter((tool) => tool.kind !== "brush");
  return html(
    "section",
    "bios-edit-box",
    { "aria-label": box.title },
    html("h4", "", null, box.title),
    brushes.length > 0 &&
      html(
        "div",
        "bios-edit-acts",
        null,
        brushes.map((tool) => brushControl(table, desk, tool)),
      ),
    others.map((tool) => EDIT_CONTROLS[tool.kind](desk, tool)),
    box.note && html("p", "bios-aside", null, box.note),
  );
}
