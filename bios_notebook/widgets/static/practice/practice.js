// A learner's record: the lessons done, the rules met and missed, and the drill to try next.
import { button, html, refill, ruleLabel } from "../dom.js";

const STATUS_MARKS = { missed: "✗", sure: "✓", new: "·" };
const WORDS = { missed: "to practise", sure: "right", new: "not met yet" };

function render({ model, el }) {
  el.classList.add("bios-practice");
  el.dataset.lmSuppressShortcuts = "true";
  const drill = (rule) => () => {
    el.querySelector("[role=status]").textContent = "Playing games until that rule comes up…";
    model.send({ drill: rule });
  };

  function chip({ rule, title, status, tally, drillable }) {
    const attributes = { "data-status": status, "data-drill": rule, title: tally };
    const parts = [
      html("span", "", { role: "img", "aria-label": WORDS[status] }, STATUS_MARKS[status]),
      ` ${title} `,
      html("small", "", null, ruleLabel(rule)),
    ];
    if (!drillable) return html("span", "bios-chip", attributes, parts);
    return button("bios-chip", drill(rule), attributes, parts);
  }

  function group(summary, rules, open) {
    const chips = html("div", "bios-chips", null, rules.map(chip));
    return rules.length > 0 && html("details", "", { open }, html("summary", "", null, summary), chips);
  }

  function show() {
    const { summary, next, drills, others, problem, started } = JSON.parse(model.get("record"));
    const start = next && button("bios-next", drill(next.rule), null, `Next drill: ${next.title}`);
    refill(
      el,
      html("div", "bios-record", null, html("b", "", null, summary), start),
      html("p", "", { role: "status" }, problem),
      group("Choose a drill (✓ right, ✗ to practise, · not met yet)", drills, !started),
      group("Other rules met in lessons", others, false),
    );
  }

  model.on("change:record", show);
  show();
  return () => model.off("change:record", show);
}

export default { render };
