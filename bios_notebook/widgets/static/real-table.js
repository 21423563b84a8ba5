// The New game form's part for the seats' colours, and the switch for refereeing a real table.
import { html } from "./dom.js";

const REFEREE_NOTE =
  "You play with the box, and name each card drawn and die rolled. The kit keeps the books, and explains each rule.";
const TURN_ORDER_NOTE = "Give the colours clockwise, from the first player if that is known.";

// `seats` are the players' labels, each ending in the choice of a person or a bot.
export function refereeFields(offer, start, seats) {
  const wanted = html("input", "", { type: "checkbox", name: "referee", checked: Boolean(start.colours) });
  const kept = html("input", "", { type: "checkbox", name: "kept", checked: true });
  const keptLabel = html("label", "bios-card-keep", null, kept, "Use the cards that I typed in before");
  // An empty colour is left to the deal.
  const order = seats.map((_, index) => start.colours?.[index] ?? "");
  const colours = seats.map((label, index) => {
    const choices = ["", ...offer.colours].map((value) => html("option", "", { value }, value || "any colour"));
    const named = { name: `colour${index + 1}`, "aria-label": `Colour of player ${index + 1}` };
    return label.insertBefore(html("select", "", named, choices), label.lastChild);
  });
  const note = html("small");
  let hasKept = offer.kept;

  function show() {
    colours.forEach((select, index) => {
      // At a real table the colours are already taken.
      if (wanted.checked) order[index] ||= offer.colours.find((name) => !order.includes(name));
      select.firstChild.disabled = wanted.checked;
      select.value = order[index];
    });
    keptLabel.hidden = !(wanted.checked && hasKept);
    note.textContent = wanted.checked ? `${REFEREE_NOTE} ${TURN_ORDER_NOTE}` : REFEREE_NOTE;
  }

  const words = html("span", "", null, html("b", "", null, "Referee a real table"), note);
  return {
    element: [html("label", "bios-variant", null, wanted, words), keptLabel],
    read: (count) => ({
      colours: order.slice(0, count),
      ...(wanted.checked && { chance: "ask", kept: kept.checked }),
    }),
    agree(changed) {
      if (changed === wanted && wanted.checked) for (const label of seats) label.lastChild.value = "";
      // Whoever had the colour gets this seat's old one, so that no two are ever the same.
      const seat = colours.indexOf(changed);
      if (seat >= 0) {
        const holder = changed.value ? order.indexOf(changed.value) : -1;
        if (holder >= 0) order[holder] = order[seat];
        order[seat] = changed.value;
      }
      show();
    },
    offerKept(any) {
      hasKept = any;
      show();
    },
  };
}
