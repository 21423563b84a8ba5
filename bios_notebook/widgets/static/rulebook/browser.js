// One view of the rulebook browser: it joins the parts to the kernel and to each other.
import { button, html, refill, signButton } from "../dom.js";
import { createFinder } from "./finder.js";
import { createPage } from "./page.js";
import { createShelf } from "./shelf.js";

const TRAITS = ["index", "page", "shelf", "opened"];
const PATIENCE_MS = 1500;

function createNotice() {
  const element = html("div", "bios-book-notice", { role: "status" });
  const clear = () => refill(element);
  const show = (text, kind, details) => {
    element.dataset.kind = kind;
    const more =
      details &&
      html(
        "details",
        "",
        null,
        html("summary", "", null, "Details to report"),
        html("pre", "", null, details),
      );
    refill(element, html("div", "", null, text, more), signButton("close", "Dismiss", clear));
  };
  return { element, show, clear, clearIf: (kind) => element.dataset.kind === kind && clear() };
}

// Replies reach every view, so each request carries a ticket that only its own view knows.
function connect(model, book) {
  const waiting = new Map();
  const hear = (reply) => waiting.get(reply.ticket)?.(reply);
  model.on("msg:custom", hear);
  book.request = (verb, value, buffers) =>
    new Promise((resolve) => {
      const ticket = Math.random().toString(36);
      const slow = setTimeout(
        () => {
          book.notice.show(
            "Waiting for Python. If this lasts, check that the kernel is running.",
            "waiting",
          );
        },
        verb === "upload" ? 20 * PATIENCE_MS : PATIENCE_MS,
      );
      waiting.set(ticket, (reply) => {
        waiting.delete(ticket);
        clearTimeout(slow);
        book.notice.clearIf("waiting");
        if (reply.error) book.notice.show(reply.error, "error", reply.details);
        resolve(reply);
      });
      model.send({ do: verb, value, ticket }, undefined, buffers);
    });
  return () => model.off("msg:custom", hear);
}

// The line between the browser and the example or drill that is open under it.
function createCaption(book) {
  const element = html("div", "bios-book-caption", { tabindex: -1, hidden: true });
  book.open = async (verb, name) => {
    if ((await book.request(verb, name)).error) return;
    // The table is laid out some time after the reply, and only then is there room to scroll.
    const stage = element.closest(".bios-book").querySelector(".bios-book-stage");
    const watcher = new ResizeObserver(() => {
      if (stage.offsetHeight < 100) return;
      watcher.disconnect();
      element.scrollIntoView({ block: "start" });
      element.focus({ preventScroll: true });
    });
    watcher.observe(stage);
  };
  async function close() {
    await book.request("close");
    book.focusPage();
  }
  function show() {
    const { title, drill } = book.opened ?? {};
    element.hidden = !title;
    refill(
      element,
      html("b", "", null, title),
      drill && button("bios-book-link", () => book.open("drill", drill), null, "Another question"),
      button("bios-book-link", close, null, "Close and return to the rule"),
    );
  }
  return { element, show };
}

function createHistory(book) {
  const back = signButton("previous", "Back", () => book.request("retrace", -1));
  const forward = signButton("previous", "Forward", () => book.request("retrace", 1));
  forward.classList.add("bios-book-mirrored");
  function show() {
    // Not `disabled`, which would drop the keyboard's focus at the end of the trail.
    back.setAttribute("aria-disabled", !book.page.back);
    forward.setAttribute("aria-disabled", !book.page.forward);
  }
  return { elements: [back, forward], show };
}

function followLinks(book, root) {
  root.addEventListener("click", (event) => {
    const link = event.target.closest("[data-rule]");
    if (link) book.read(link.dataset.rule, link.dataset.ruling);
  });
  root.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input");
    const by = event.altKey && !typing && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter" && event.target.matches("a[data-rule]")) event.target.click();
    else if (event.key === "/" && !typing) root.querySelector("[type=search]").select();
    else if (by) book.request("retrace", by);
    else return;
    event.preventDefault();
  });
}

function render({ model, el }) {
  const book = { index: JSON.parse(model.get("index")), notice: createNotice() };
  const disconnect = connect(model, book);
  const [history, finder, page] = [createHistory(book), createFinder(book), createPage(book)];
  const [shelf, caption] = [createShelf(book), createCaption(book)];
  book.focusPage = () => page.element.focus();
  book.read = async (id, ruling) => {
    book.notice.clear();
    await book.request("read", id);
    if (ruling) page.showRuling(id, ruling);
  };
  const aid = button("bios-book-button", null, { "data-rule": "aid" }, "Player aid");
  const title = html(
    "h2",
    "",
    null,
    book.index.title,
    html("small", "", null, "an unofficial guide"),
  );
  const bar = html(
    "div",
    "bios-book-bar",
    null,
    history.elements,
    title,
    finder.field,
    aid,
    shelf.element,
  );
  const body = html("div", "bios-book-body", null, finder.element, page.element);
  const frame = html("div", "bios-book-frame", null, bar, book.notice.element, body);

  // MathJax would otherwise read dollar signs in an owner's text as formulas.
  el.classList.add("bios-book-reader", "tex2jax_ignore", "mathjax_ignore");
  // Keeps JupyterLab from taking keys, such as Enter and the arrows, as notebook commands.
  el.dataset.lmSuppressShortcuts = "true";
  el.append(frame, caption.element);
  followLinks(book, frame);

  const raw = {};
  function update() {
    const changed = new Set(TRAITS.filter((name) => model.get(name) !== raw[name]));
    for (const name of changed) book[name] = JSON.parse((raw[name] = model.get(name)));
    if (changed.has("page")) for (const part of [history, finder, page]) part.show();
    if (changed.has("shelf")) shelf.show();
    if (changed.has("page") || changed.has("shelf")) page.showOriginal();
    if (changed.has("opened")) caption.show();
  }
  for (const name of TRAITS) model.on(`change:${name}`, update);
  update();
  return () => {
    for (const name of TRAITS) model.off(`change:${name}`, update);
    disconnect();
  };
}

export default { render };
