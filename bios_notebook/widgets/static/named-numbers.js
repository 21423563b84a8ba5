// The New game form's part for house rules that change a named number.
import { capitalised, html, ruleLabel } from "./dom.js";

const NUMBERS_NOTE = "The table marks each step that a changed number touches. Empty a box for the usual value.";

// `changed` has the values to start from, by name.
export function numberFields(offer, changed) {
  const inputs = offer.numbers.map(({ name, value, least, most }) =>
    html("input", "", { type: "number", name, min: least, max: most, placeholder: value, value: changed[name] }),
  );
  function row({ name, means, value, least, most, rules }, index) {
    const words = [
      html("b", "", null, capitalised(name)),
      " ",
      html("span", "bios-ref", null, ruleLabel(rules[0])),
      html("small", "", null, `${capitalised(means)}. Usually ${value}; from ${least} to ${most}.`),
    ];
    return html("label", "bios-variant", null, inputs[index], html("span", "", null, words));
  }
  const differs = (input) => input.value !== "" && Number(input.value) !== Number(input.placeholder);
  return {
    read: () => Object.fromEntries(inputs.filter(differs).map((input) => [input.name, Number(input.value)])),
    element:
      inputs.length > 0 &&
      html(
        "details",
        "bios-numbers",
        { open: inputs.some(differs) },
        html("summary", "", null, "House rules: change a number"),
        html("p", "bios-aside", null, NUMBERS_NOTE),
        html("div", "bios-variants", null, offer.numbers.map(row)),
      ),
  };
}
