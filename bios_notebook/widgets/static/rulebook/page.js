// The page being read: a section with all that it offers, or the player aid.
import { button, guideText, html, refill } from "../dom.js";
import { ancestors, idBadge } from "./finder.js";

const BASES = {
  text: "it rests on the book's text",
  inference: "inferred from other rules",
  invention: "our own choice",
};

function linkTo(book, id) {
  return button("bios-book-link", null, { "data-rule": id }, book.index.gists[id][0]);
}

function part(heading, ...children) {
  return html("div", "bios-book-part", null, html("h4", "", null, heading), children);
}

function rulingBox([basis, title, markup]) {
  const note = html("small", "", null, ` (${BASES[basis] ?? basis})`);
  return html(
    "div",
    "bios-book-ruling",
    null,
    html("b", "", null, `Our ruling: ${title}`),
    note,
    guideText(markup),
  );
}

function practice(book) {
  const { id, examples, drills } = book.page;
  const offer = (verb, name, kind, title) =>
    button(
      "bios-book-offer",
      () => book.open(verb, name),
      null,
      html("b", "", null, `${kind} `),
      title,
    );
  const offers = [
    ...drills.map((name) =>
      offer("drill", name, "Drill", name === id ? "Predict the result" : book.index.gists[name][0]),
    ),
    ...examples.map(([name, title]) => offer("example", name, "Example", title)),
  ];
  return (
    offers.length > 0 && part("Try it on the table", html("div", "bios-book-offers", null, offers))
  );
}

function clauses(book) {
  const row = ([id]) =>
    html("li", "", null, linkTo(book, id), " ", idBadge(id), " ", book.index.gists[id][1]);
  const rows = book.index.contents.filter(([, parent]) => parent === book.page.id).map(row);
  return rows.length > 0 && part("In this section", html("ul", "bios-book-clauses", null, rows));
}

function neighbours(book) {
  const { contents, glossary } = book.index;
  const order = glossary.includes(book.page.id) ? glossary : contents.map(([id]) => id);
  const at = order.indexOf(book.page.id);
  const link = (word, id) => html("span", "", null, id && [`${word}: `, linkTo(book, id)]);
  return html(
    "div",
    "bios-book-neighbours",
    null,
    link("Previous", order[at - 1]),
    link("Next", order[at + 1]),
  );
}

function code(source) {
  if (!source) return null;
  return html(
    "details",
    "bios-book-part",
    null,
    html("summary", "", null, "The code that applies it"),
    html("pre", "", { tabindex: 0 }, source),
  );
}

// A frame of its own, so that only the aid is printed and not the notebook.
async function printAid(book, holder) {
  const { value } = await book.request("print");
  if (!value) return;
  const onload = (event) => event.target.contentWindow.print();
  refill(
    holder,
    html("iframe", "", { srcdoc: value, title: "The player aid", tabindex: -1, onload }),
  );
}

export function createPage(book) {
  const element = html("div", "bios-book-page", { tabindex: 0, role: "region" });
  const original = html("div", "bios-book-original", { hidden: true });
  let asked = 0;

  function aidPage() {
    const holder = html("div", "bios-book-printer", { "aria-hidden": "true" });
    const print = button("bios-book-link", () => printAid(book, holder), null, "Print on one page");
    const title = html(
      "div",
      "bios-book-heading",
      null,
      html("h3", "", null, book.page.title),
      print,
    );
    const text = guideText(book.page.html);
    text.classList.add("bios-book-aid");
    return [title, text, holder];
  }

  function sectionPage() {
    const { id, title, scope, html: markup, rulings, source } = book.page;
    const above = id.startsWith("glossary:")
      ? "Glossary"
      : ancestors(book, id).map((each) => [linkTo(book, each), " › "]);
    const ours = html("div", "bios-book-ours", null, guideText(markup), rulings.map(rulingBox));
    return [
      html("div", "bios-book-crumbs", null, above),
      html(
        "div",
        "bios-book-heading",
        null,
        html("h3", "", null, title),
        idBadge(id),
        scope && html("i", "", null, `${scope} game`),
      ),
      html("div", "bios-book-wordings", null, ours, original),
      practice(book),
      clauses(book),
      code(source),
      neighbours(book),
    ];
  }

  function show() {
    const focused = element.contains(document.activeElement);
    refill(element, book.page.id === "aid" ? aidPage() : sectionPage());
    element.setAttribute("aria-label", book.page.title);
    for (const link of element.querySelectorAll("a[data-rule]")) {
      link.title = book.index.gists[link.dataset.rule]?.join(": ") ?? "";
    }
    element.scrollTop = 0;
    if (focused) element.focus({ preventScroll: true });
  }

  // The owner's wording comes as a reply, which no notebook saves, and is only ever text.
  async function showOriginal() {
    const mine = ++asked;
    original.hidden = !book.shelf.report || book.page.id === "aid";
    refill(original);
    if (original.hidden) return;
    const { value } = await book.request("original", book.page.id);
    if (mine !== asked) return;
    const lines = value?.split("\n").map((line) => html("p", "", null, line));
    refill(
      original,
      html("h4", "", null, "Your rulebook"),
      lines ?? html("p", "bios-book-aside", null, "This entry was not found in your copy."),
    );
  }

  function showRuling(id, number) {
    const box = id === book.page.id && element.querySelectorAll(".bios-book-ruling")[number];
    if (!box) return;
    element.querySelector(".bios-book-chosen")?.classList.remove("bios-book-chosen");
    box.classList.add("bios-book-chosen");
    const below = box.getBoundingClientRect().bottom - element.getBoundingClientRect().bottom;
    element.scrollTop += below + 12;
  }

  return { element, show, showOriginal, showRuling };
}
