// The learner's standing questions, each answered for the moment on the table.
import { button, html, refill, ruleLink, signButton } from "./dom.js";
import { ESTIMATES, showEstimates } from "./estimates.js";

export function createAsking(table) {
  const page = html("div", "bios-page", { tabindex: 0, "aria-live": "polite" });
  const title = html("h3");
  const element = html("section", "bios-asking", { "aria-label": "Questions", hidden: true }, title, page);
  const opener = button("bios-tool", () => (element.hidden ? list() : close()), null, html("b", "", null, "?"), "Ask");
  let asked = "";
  let estimated = null;

  function close() {
    element.hidden = true;
    asked = "";
    table.pointOut([]);
    opener.focus({ preventScroll: true });
  }

  function heading(words, back) {
    const label = html("span", "bios-section-title", null, words);
    refill(title, back && signButton("previous", "All the questions", list), label, signButton("close", "Close the questions", close));
  }

  function list() {
    asked = "";
    element.hidden = false;
    table.pointOut([]);
    heading("Ask about this moment");
    const entry = (question) => button("bios-link bios-ask", () => answer(question, true), null, question);
    // A lesson is for working it out yourself.
    const ahead = table.box.offers ? Object.keys(ESTIMATES) : [];
    refill(page, [...ahead, ...table.box.questions].map(entry));
    page.firstChild.focus({ preventScroll: true });
    // The button is at the top of the table, and this may open below the fold.
    element.scrollIntoView({ block: "nearest" });
  }

  async function answer(question, focus) {
    asked = question;
    if (question in ESTIMATES) {
      // Playing ahead is slow, so it does not follow the game by itself.
      if (!focus) return table.moment.stamp === estimated || close();
      estimated = table.moment.stamp;
      heading(question, true);
      showEstimates(table, page, ESTIMATES[question], () => asked === question);
      return page.focus({ preventScroll: true });
    }
    const { value, error } = await table.request("ask", question);
    if (asked !== question) return;
    heading(question, true);
    const line = ({ text, rule }) => html("p", "bios-reply", null, text, " ", ruleLink(rule));
    refill(page, error ? line({ text: error }) : value.lines.map(line));
    table.pointOut(value?.marks ?? []);
    if (focus) page.focus({ preventScroll: true });
  }

  return {
    element,
    opener,
    // An answer left open follows the game.
    show: () => asked && answer(asked, false),
    forget() {
      if (!element.hidden) close();
      refill(page);
    },
    makeWay() {
      if (!element.hidden) close();
    },
  };
}
