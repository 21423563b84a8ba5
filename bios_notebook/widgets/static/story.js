// The tree of what happened, and the guide's section beside it.
import { button, guideText, html, refill, reveal, rewind, ruleLabel, signButton } from "./dom.js";

export function enlarger() {
  const toggle = signButton("whole", "Make this pane larger", () => {
    const pane = toggle.closest("section");
    toggle.setAttribute("aria-pressed", pane.classList.toggle("bios-enlarged"));
    const panes = pane.parentElement;
    panes.classList.toggle("bios-one-pane", Boolean(panes.querySelector(".bios-enlarged")));
  });
  return toggle;
}

export function createStory(table) {
  const list = html("div", "bios-steps");
  const element = html(
    "section",
    "bios-story",
    { "aria-label": "What happened" },
    html("h3", "", null, html("span", "bios-section-title", null, "What happened"), enlarger()),
    list,
  );
  const folded = new Set();
  // Rows are kept from one move to the next, so that only new steps are laid out.
  let rows = new Map();

  function row(number, [depth, rule, text], parent, comment) {
    const fold = () => {
      if (!folded.delete(number)) folded.add(number);
      show(false);
    };
    const label = html("span", "bios-ref", null, ruleLabel(rule));
    return html(
      "div",
      depth ? "bios-step" : "bios-step bios-opening",
      { "--depth": Math.min(depth, 6), "data-step": number },
      parent
        ? button("bios-fold", fold, { "aria-label": "Its effects", tabindex: -1 })
        : html("span", "bios-leaf"),
      button(
        "bios-sentence",
        () => table.move("select", number),
        { tabindex: -1 },
        text,
        " ",
        label,
        comment && html("q", "bios-comment", null, comment),
      ),
    );
  }

  // A lesson's play runs on past its point, so its log stands at the step that makes the point.
  function scroll() {
    const point = list.querySelector(`[data-step="${table.lesson?.step}"]`);
    if (!point) return reveal(list, list.querySelector(".bios-current"));
    requestAnimationFrame(() => (list.scrollTop = point.offsetTop));
  }

  function show(follow = true) {
    const { start, total, cursor, fresh, steps, comments } = table.story;
    const focused = list.contains(document.activeElement);
    const kept = new Map();
    let hiddenBelow = Infinity;
    steps.forEach((step, index) => {
      const number = start + index + 1;
      const parent = steps[index + 1]?.[0] > step[0];
      const key = `${number} ${parent} ${step} ${comments[number]}`;
      const made = rows.get(key) ?? row(number, step, parent, comments[number]);
      made.hidden = step[0] > hiddenBelow && number !== cursor;
      if (step[0] <= hiddenBelow) hiddenBelow = folded.has(number) ? step[0] : Infinity;
      if (parent) made.firstChild.setAttribute("aria-expanded", !folded.has(number));
      made.classList.toggle("bios-current", number === cursor);
      made.classList.toggle("bios-fresh", number > fresh && number < cursor);
      made.classList.toggle("bios-ahead", number > cursor);
      made.lastChild.tabIndex = number === cursor ? 0 : -1;
      kept.set(key, made);
    });
    for (const child of [...list.children]) if (!child.dataset.step) child.remove();
    for (const [key, old] of rows) if (!kept.has(key)) old.remove();
    let next = list.firstChild;
    for (const made of kept.values()) {
      if (made === next) next = next.nextSibling;
      else list.insertBefore(made, next);
    }
    rows = kept;
    const more = (pages, label) =>
      button("bios-link", () => table.send("page", pages), null, label);
    if (start) list.prepend(more(-1, "Earlier steps"));
    if (start + steps.length < total) list.append(more(1, "Later steps"));
    const current = list.querySelector(".bios-current");
    if (!follow) return;
    scroll();
    if (focused) current?.lastChild.focus({ preventScroll: true });
  }

  list.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    table.move("select", table.story.cursor + by);
  });
  const watcher = new ResizeObserver(scroll);
  watcher.observe(list);
  return { element, show, stop: () => watcher.disconnect() };
}

export function createGuide(table) {
  const title = html("h3");
  const page = html("div", "bios-page", { tabindex: 0 });
  const element = html("section", "bios-guide", { "aria-label": "The rule" }, title, page);
  const enlarge = enlarger();
  const trail = [];

  function source(id) {
    const code = html("pre");
    const ontoggle = async () => {
      const reply = await table.request("source", id);
      code.textContent = reply.value || "No function applies this section: it only explains.";
    };
    return html(
      "details",
      "",
      { ontoggle },
      html("summary", "", null, "The code that applies it"),
      code,
    );
  }

  // The owner's wording comes as a reply, which no notebook saves, and is only ever text.
  function original(id) {
    const quote = html("blockquote", "tex2jax_ignore mathjax_ignore");
    table.request("original", id).then(({ value }) => {
      refill(quote, value && [html("b", "", null, "Your rulebook: "), value]);
    });
    return quote;
  }

  function examples(id) {
    const found = (table.box.offers?.scenarios ?? []).filter((each) => each.rules.includes(id));
    return found.map((each) =>
      button(
        "bios-link bios-example",
        () => table.send("example", each.name),
        null,
        `Play the example: ${each.title}`,
      ),
    );
  }

  function goBack() {
    trail.pop();
    table.send("read", trail.pop());
  }

  return {
    element,
    forget: () => trail.splice(0),
    show() {
      // A lesson closes the guide while a prediction is due.
      element.hidden = !table.section;
      if (!table.section) return;
      const { id, title: name, scope, html: markup, rulings, copy, house } = table.section;
      element.classList.toggle("bios-wanted", Boolean(table.section.wanted));
      if (trail.at(-1) !== id) trail.push(id);
      trail.splice(0, trail.length - 30);
      refill(
        title,
        trail.length > 1 && signButton("previous", "The section before", goBack),
        html("span", "bios-section-title", null, name),
        scope && html("small", "", null, scope),
        html("span", "bios-ref", null, ruleLabel(id)),
        enlarge,
      );
      const ruling = ([basis, heading, text]) =>
        html(
          "div",
          "bios-ruling",
          null,
          html("b", "", null, `Our ruling (${basis}): ${heading}`),
          guideText(text),
        );
      const focused = page.contains(document.activeElement);
      refill(
        page,
        house &&
          html(
            "div",
            "bios-ruling",
            null,
            html("b", "", null, `House rule: ${house}. `),
            "This game changes the printed rule, which is given below.",
          ),
        guideText(markup),
        copy && original(id),
        rulings.map(ruling),
        examples(id),
        markup && table.request && source(id),
      );
      rewind(page);
      if (focused) page.focus({ preventScroll: true });
    },
  };
}
