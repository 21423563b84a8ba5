// Building elements. Strings always become text nodes, so no name can turn into markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}

export function html(tag, classes, attributes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  return filled(element, attributes, children);
}

export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function refill(element, ...children) {
  element.replaceChildren(...present(children));
}

const REFILLED_FOR = new WeakMap();

// Draws only if the data is not what was last drawn there, which spares its style, layout and paint.
export function refillFor(element, data, draw) {
  const key = JSON.stringify(data);
  if (REFILLED_FOR.get(element) === key) return;
  refill(element, draw());
  REFILLED_FOR.set(element, key);
}

// Only for the guide's Markdown, which the kernel renders with raw HTML switched off.
export function guideText(markup) {
  const element = html("div", "bios-prose");
  element.innerHTML = markup;
  return element;
}

export function button(classes, onclick, attributes, ...children) {
  return html("button", classes, { type: "button", onclick, ...attributes }, ...children);
}

export function pathOf(outlines, closed) {
  return (outlines ?? []).map((points) => `M${points.join(" ")}${closed ? "Z" : ""}`).join("");
}

// Scrolls one pane only, where scrollIntoView would move the whole notebook. Waiting for the
// frame lets all panes share one layout.
export function reveal(pane, element) {
  if (!element) return;
  requestAnimationFrame(() => {
    if (!element.isConnected) return;
    const outer = pane.getBoundingClientRect();
    const inner = element.getBoundingClientRect();
    if (inner.bottom > outer.bottom) pane.scrollTop += inner.bottom - outer.bottom + 6;
    else if (inner.top < outer.top) pane.scrollTop -= outer.top - inner.top + 6;
  });
}

export function rewind(pane) {
  requestAnimationFrame(() => (pane.scrollTop = 0));
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const SIGNS = {
  first: "M6 5v14M19 5l-9 7 9 7z",
  back: "M16 5l-9 7 9 7z",
  step: "M8 5l9 7-9 7z",
  end: "M18 5v14M5 5l9 7-9 7z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  branch: "M6 3v18M18 9c0 6-12 3-12 9M18 3a3 3 0 100 6 3 3 0 000-6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  previous: "M14 6l-6 6 6 6",
};

export function sign(name) {
  const attributes = { class: "bios-sign", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SIGNS[name] }));
}

export function signButton(name, label, onclick) {
  return button("bios-tool", onclick, { title: label, "aria-label": label }, sign(name));
}

// Glossary entries have no number in the book.
export function isTerm(rule) {
  return rule.startsWith("glossary:");
}

export function ruleLabel(rule) {
  return isTerm(rule) ? "term" : rule.replace("faq:", "FAQ ");
}

export function ruleLink(rule) {
  if (!rule) return null;
  const attributes = { "data-rule": rule, "aria-label": `Read the rule ${rule}` };
  const label = isTerm(rule) ? rule.split(":").pop().replaceAll("-", " ") : ruleLabel(rule);
  return button("bios-ref", null, attributes, label);
}
