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
  const start = button("bios-action bios-main", make, { "data-first": true }, "Download the page");
  const cancel = button("bios-action", () => finish("Cancelled."), { hidden: true }, "Cancel");
  let job = null;

  function finish(words) {
    if (document.activeElement === cancel) start.focus({ preventScroll: true });
    [job, bar.hidden, cancel.hidden, status.textContent] = [null, true, true, words];
  }

  // Python draws one slice for each request. Leaving this page of the menu cancels too.
  async function make() {
    if (job) return;
    const wanted = { job: (job = Math.random().toString(36)), hands: picker.value };
    [bar.hidden, bar.value, cancel.hidden] = [false, 0, false];
    status.textContent = "Drawing every step… Keep this menu open.";
    menu.complain("");
    for (;;) {
      const { value, error } = await table.request("export", wanted);
      if (job !== wanted.job || !bar.isConnected || !table.dialogs.isOpen()) return;
      if (error) {
        menu.complain(error);
        return finish("");
      }
      if (value.page) {
        download("commented-game.html", value.page);
        return finish(`The page is in your downloads. ${value.reveals}`);
      }
      [bar.max, bar.value] = [value.total, value.done];
    }
  }

  const about =
    "One file that opens in any browser, with no Python and no network. Its reader steps through every branch with the board, your comments and our guide, and so sees every card turned up on any of them. It never holds your rulebook's text.";
  return [
    html("h4", "", null, "Export this game as a web page"),
    html("p", "", null, about),
    hands && html("p", "", null, html("label", "", null, "Hidden cards to show: ", picker)),
    html("p", "", null, start, " ", cancel),
    bar,
    status,
  ];
}
