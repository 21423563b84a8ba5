// The part of the Game menu that makes a web page of the game.
import { download } from "./carrying.js";
import { button, html } from "./dom.js";

export function exportingPart(table, menu) {
  const { hands, setup, bots } = table.moment;
  const people = setup.seats.filter((seat) => !bots[seat]);
  const usual = hands?.open ? "all" : people.length === 1 ? people[0] : "none";
  const whose = [
    ["none", "nobody's"],
    ...setup.seats.map((seat) => [seat, `${seat}'s`]),
    ["all", "everybody's"],
  ].map(([value, words]) => html("option", "", { value, selected: value === usual }, words));
  const picker = html("select", "", null, whose);
  const status = html("p", "bios-aside", { role: "status" });
  const bar = html("progress", "", { hidden: true, "aria-label": "Steps drawn" });
  let making = false;

  function showProgress(done, steps) {
    [bar.hidden, bar.max, bar.value] = [false, steps, done];
  }

  async function make() {
    if (making) return;
    making = true;
    status.textContent = "Drawing every step…";
    const { value, error } = await table.request("export", picker.value, false, showProgress);
    [making, bar.hidden] = [false, true];
    menu.complain(error ?? "");
    status.textContent = error ? "" : `The page is in your downloads. ${value.reveals}`;
    if (!error) download("commented-game.html", value.page);
  }

  const about =
    "One file that opens in any browser, with no Python and no network. Its reader steps through every branch with the board, your comments and our guide, and so sees every card turned up on any of them. It never holds your rulebook's text.";
  return [
    html("h4", "", null, "Export this game as a web page"),
    html("p", "", null, about),
    hands && html("p", "", null, html("label", "", null, "Hidden cards to show: ", picker)),
    html("p", "", null, button("bios-action bios-main", make, { "data-first": true }, "Download the page")),
    bar,
    status,
  ];
}
