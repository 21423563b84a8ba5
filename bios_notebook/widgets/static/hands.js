// Hidden cards: whose are shown, the control that lays them all open, and passing the table.
import { button, html } from "./dom.js";

export function createHands(table) {
  const status = html("span", "bios-hands-status");
  const hide = button("bios-view", () => table.move("cover"), null, "Hide them");
  const toggle = button(
    "bios-view",
    () => table.move("open", !table.moment.hands.open),
    { title: "Show every player's hidden cards, as for a class" },
    "Lay all open",
  );
  const element = html("div", "bios-hands", { hidden: true }, status, hide, toggle);
  let shown;

  // The second click of a double click would show the next player's cards to the last.
  const take = (event) => event.detail > 1 || table.moveOn("take");

  function words({ open, holder }) {
    if (open) return "Every hidden card is shown.";
    if (holder) return `Showing ${holder}'s cards.`;
    const { setup, bots } = table.moment;
    const alone = setup.seats.length - Object.keys(bots).length === 1;
    return alone ? "You see only your own cards." : "All hands are covered.";
  }

  return {
    element,
    // Whether the table is now seen by other eyes than before.
    show() {
      const { hands } = table.moment;
      element.hidden = !hands;
      if (hands) {
        status.textContent = words(hands);
        hide.hidden = !hands.holder;
        // A lesson decides for itself what is shown, and its questions rest on that.
        toggle.hidden = Boolean(table.lesson);
        toggle.setAttribute("aria-pressed", hands.open);
      }
      const before = shown;
      shown = `${hands?.open} ${hands?.holder}`;
      return before !== undefined && before !== shown;
    },
    passing: (seat) =>
      html(
        "div",
        "bios-pass",
        null,
        html("p", "", null, `The hands are covered. Everybody but ${seat} should look away.`),
        button("bios-action bios-main", take, null, `I am ${seat}: show my cards`),
      ),
    looking: (seat) => button("bios-link bios-look", take, null, `Show ${seat}'s cards first`),
  };
}
