// The top bar: where the game is, and the controls that move through it.
import { button, html, refillFor, sign, signButton } from "./dom.js";
import { drawThing } from "./things.js";

export function createHeader(table) {
  const where = html("div", "bios-where");
  const units = ["rule", "phase", "turn"].map((name) =>
    html("option", "", { value: name }, `by ${name}`),
  );
  const unit = html("select", "", { "aria-label": "How far one step goes" }, units);
  const controls = {
    first: signButton("first", "Go to the start", () => table.move("back", "game")),
    back: signButton("back", "Step back", () => table.move("back", unit.value)),
    step: signButton("step", "Step on", () => table.move("step", unit.value)),
    end: signButton("end", "Go to the latest moment", () => table.move("end")),
    undo: button(
      "bios-tool",
      () => table.move("undo"),
      { title: "Take back your last choice" },
      sign("undo"),
      "Undo",
    ),
    redo: signButton("redo", "Redo", () => table.move("redo")),
  };
  const { first, back, step, end, undo, redo } = controls;
  const menu = button("bios-tool", () => table.dialogs.menu(), null, sign("menu"), "Game");
  const handIn = button("bios-tool bios-hand-in", () => table.dialogs.handIn(), null, "Hand in");
  const tools = html(
    "div",
    "bios-tools",
    null,
    first,
    back,
    unit,
    step,
    end,
    html("i"),
    undo,
    redo,
    table.branches.opener,
    html("i"),
    table.asking.opener,
    menu,
    handIn,
  );

  return {
    element: html("div", "bios-header", null, where, tools),
    show() {
      handIn.hidden = !table.lesson;
      const { era, headline, phases, can, houseRules } = table.moment;
      refillFor(where, [table.box.title, era, headline, phases, houseRules], () => [
        drawThing(table, era),
        html("span", "bios-headline", null, headline),
        html(
          "span",
          "bios-phases",
          null,
          phases.map((phase) => drawThing(table, phase)),
        ),
        houseRules.length > 0 &&
          button(
            "bios-link",
            () => table.send("read", houseRules[0][1]),
            { title: houseRules.map(([name]) => name).join("; ") },
            houseRules.length > 1 ? `${houseRules.length} house rules` : "House rule",
          ),
      ]);
      for (const [name, control] of Object.entries(controls)) {
        // Unlike `disabled`, this keeps the keyboard's focus on a button that has run out.
        control.setAttribute("aria-disabled", !can[name === "first" ? "back" : name]);
      }
    },
  };
}
