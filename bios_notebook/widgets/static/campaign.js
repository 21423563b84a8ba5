// The Game menu's page for a campaign: the ways to go on, and the game that came before.
import { button, html } from "./dom.js";

export function campaignPage(table, menu) {
  const ways = html("div", "bios-examples");
  const entry = ({ title, summary, refusal }, index) =>
    button(
      "bios-option",
      () => (refusal ? menu.complain(refusal) : menu.attempt("carry", index)),
      { "aria-disabled": `${Boolean(refusal)}` },
      html("span", "", null, html("b", "", null, title), html("small", "", null, refusal || summary)),
    );
  if (table.moment.sequel)
    table.request("ways").then(({ value, error }) => {
      if (error) menu.complain(error);
      else ways.append(...value.map(entry));
    });
  const onward =
    "This planet can go on into another game. Its setup then shows each rule of the conversion, and asks where you have a choice.";
  const back = `This game goes on from one of ${table.moment.earlier}. A save holds both, and a code only this one.`;
  return [
    table.moment.sequel && [html("p", "", null, onward), ways],
    table.moment.earlier && [
      html("p", "", null, back),
      button("bios-action", () => menu.attempt("earlier"), null, "Look at the earlier game"),
    ],
  ];
}
