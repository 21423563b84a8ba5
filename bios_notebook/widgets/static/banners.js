// The strip under the header: that Python has stopped or is busy, or that there is work to resume.
import {
  describeWork,
  earlierWork,
  reopening,
  resumeBox,
  showCodes,
  storeInBrowser,
} from "./carrying.js";
import { button, html, refill, sign } from "./dom.js";

export function createBanners(table, root) {
  const trouble = html("div", "", { role: "alert" });
  const offer = html("div", "", { role: "status" });
  let asked = false;
  let code = "";
  let [fetching, stale] = [false, false];

  // The map gives up the room for it, since the panels have none to spare.
  function showOffer(banner) {
    refill(offer, banner);
    root.closest(".bios-grid")?.classList.toggle("bios-offering", Boolean(banner));
  }

  function showTrouble(state) {
    root.dataset.python = state;
    if (state === "alive") return refill(trouble);
    if (state === "busy")
      return refill(
        trouble,
        html("div", "bios-banner", null, "Python is busy. The table goes on when it is free."),
      );
    showOffer();
    const words = html(
      "p",
      "",
      null,
      html("b", "", null, "Python has stopped, or cannot be reached. "),
      "Your work is in this code: copy or download it before you reload. Then start again, and paste it under Game, Save and load.",
    );
    refill(
      trouble,
      html("div", "bios-banner bios-dead", null, sign("warning"), words, resumeBox(table)),
    );
  }

  function withdraw() {
    const focused = offer.contains(document.activeElement);
    showOffer();
    if (focused) table.focusTask();
  }

  async function offerEarlierWork() {
    // A finished lesson may still have to be handed in.
    const all = (await earlierWork(table)).filter(
      (each) => each.opening === table.resume.opening && (!each.finished || table.lesson),
    );
    if (!all.length || table.resume.worked) return;
    const words = html("p", "", null, html("b", "", null, "Carry on? "), describeWork(all[0]));
    const resume = async (event) => {
      if (event.detail > 1) return;
      const { error } = await table.request(...reopening(all[0]));
      if (error) words.textContent = error;
      else withdraw();
    };
    const actions = [
      button("bios-action bios-main", resume, null, "Resume"),
      all.length > 1 && button("bios-action", table.dialogs.saving, null, "See all"),
      button("bios-action", withdraw, null, "Not now"),
    ];
    showOffer(
      html(
        "div",
        "bios-banner bios-offer",
        null,
        words,
        html("div", "bios-actions", null, actions),
      ),
    );
  }

  function hold() {
    showCodes(root, table.resume.code);
    if (table.resume.worked || table.moment.restorable) withdraw();
    else if (!asked) offerEarlierWork();
    asked = true;
    storeInBrowser(table.resume);
  }

  function receive(value) {
    if (!value || !table.resume.withheld) return;
    table.resume.code = code = value;
    hold();
  }

  // A code that holds hidden cards comes only as a message, which no notebook saves.
  async function fetchCode() {
    if (!table.resume?.withheld) return;
    const sent = table.withheld();
    if (sent?.withheld === table.resume.withheld) return receive(sent.value);
    // One request at a time, or a cell's many moves would leave as many in front of the next click.
    stale = fetching;
    if (fetching) return;
    fetching = true;
    const { value } = await table.request("code", null, true);
    fetching = false;
    receive(value);
    if (stale) fetchCode();
  }

  return {
    element: html("div", "bios-banners", null, trouble, offer),
    showTrouble,
    withdraw,
    fetchCode,
    showResume() {
      if (!table.resume) return;
      if (!table.resume.withheld) return hold();
      table.resume.code = code;
      fetchCode();
    },
  };
}
