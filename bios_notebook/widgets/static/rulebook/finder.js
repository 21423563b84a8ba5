// The side of the browser: contents, glossary, rulings and search results.
import { button, html, isTerm, refill, reveal, ruleLabel } from "../dom.js";

const TYPING_MS = 150;

export function idBadge(id) {
  return !isTerm(id) && id !== "aid" && html("span", "bios-book-id", null, ruleLabel(id));
}

export function ancestors(book, id) {
  const parent = book.index.contents.find(([name]) => name === id)?.[1];
  return parent ? [...ancestors(book, parent), parent] : [];
}

function entry(id, attributes, ...label) {
  return button("bios-book-entry", null, { "data-rule": id, tabindex: -1, ...attributes }, label);
}

function titled(book, id, text = book.index.gists[id][0]) {
  return [html("span", "bios-book-name", null, text), idBadge(id)];
}

const LISTS = {
  // Only the chapter being read is unfolded.
  Contents(book) {
    const open = ["", ...ancestors(book, book.page.id), book.page.id];
    return book.index.contents
      .filter(([, parent]) => open.includes(parent))
      .map(([id, parent]) =>
        entry(id, { "data-depth": String(open.indexOf(parent)) }, titled(book, id)),
      );
  },
  Glossary: (book) => book.index.glossary.map((id) => entry(id, null, titled(book, id))),
  Rulings: (book) => [
    html("p", "bios-book-aside", null, "How this kit reads the book where it is unclear."),
    book.index.rulings.map(([id, number, basis, title]) =>
      entry(
        id,
        { "data-ruling": String(number) },
        titled(book, id, title),
        html("small", "", null, `${book.index.gists[id][0]} · ${basis}`),
      ),
    ),
  ],
};

function results(book, { total, hits }) {
  const counted = total === 1 ? "1 section matches." : `${total} sections match.`;
  const cut = total > hits.length ? ` These are the best ${hits.length}.` : "";
  const marked = (piece, place) => (place % 2 ? html("mark", "", null, piece) : piece);
  return {
    summary: total ? counted + cut : "Nothing matches. Try another word, or a section's id.",
    rows: hits.map(([id, pieces]) =>
      entry(
        id,
        { "data-hit": true },
        titled(book, id),
        html("small", "", null, pieces.map(marked)),
      ),
    ),
  };
}

export function createFinder(book) {
  const field = html("input", "", {
    type: "search",
    placeholder: "Search the rules",
    "aria-label": "Search the rules",
  });
  const summary = html("p", "bios-book-aside", { role: "status" });
  const list = html("div", "bios-book-list");
  const tabs = Object.keys(LISTS).map((name) =>
    button("bios-book-tab", () => choose(name), null, name),
  );
  const element = html(
    "nav",
    "bios-book-side",
    { "aria-label": `Rules of ${book.index.title}` },
    html("div", "bios-book-tabs", null, tabs),
    summary,
    list,
  );
  const entries = () => [...list.querySelectorAll("button")];
  let [tab, found, timer] = ["Contents", null, 0];

  function choose(name) {
    [tab, found, field.value] = [name, null, ""];
    list.scrollTop = 0;
    show();
  }

  function show() {
    const focused = list.contains(document.activeElement) ? document.activeElement.dataset : null;
    for (const each of tabs) each.setAttribute("aria-pressed", !found && each.textContent === tab);
    element.classList.toggle("bios-book-searching", Boolean(found));
    summary.textContent = found?.summary ?? "";
    refill(list, found?.rows ?? LISTS[tab](book));
    const here = entries().filter((each) => each.dataset.rule === book.page.id);
    const current = here.find((each) => each.dataset.ruling === focused?.ruling) ?? here[0];
    // One stop for Tab in the whole list; the arrows move inside it.
    const stop = current ?? entries()[0];
    for (const each of entries()) {
      each.tabIndex = each === stop ? 0 : -1;
      each.setAttribute("aria-current", each === current);
    }
    reveal(list, current);
    if (focused) stop?.focus({ preventScroll: true });
  }

  async function search() {
    clearTimeout(timer);
    const query = field.value.trim();
    const reply = query ? await book.request("search", query) : {};
    if (query !== field.value.trim()) return;
    found = reply.value ? results(book, reply.value) : null;
    show();
    if (found) list.scrollTop = 0;
  }

  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_MS);
  });
  field.addEventListener("keydown", async (event) => {
    if (event.key === "Escape") choose(tab);
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    await search();
    found?.rows[0]?.focus();
    if (event.key === "Enter") found?.rows[0]?.click();
  });
  list.addEventListener("keydown", (event) => {
    const all = entries();
    const at = all.indexOf(event.target);
    const next =
      all[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: all.length - 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus({ preventScroll: true });
    reveal(list, next);
  });
  return { element, field, show };
}
