// The menu's pages for keeping work, opening other work, and handing a lesson in.
// `menu` can `attempt` a request, `complain`, and make a handler for `sending` a message.
import { codeBox, describeWork, download, earlierWork, reopening, resumeBox } from "./carrying.js";
import { button, html, refill } from "./dom.js";

// A Jupyter server drops the connection at a message of 10 MB, and base64 adds a third.
export const LARGEST_UPLOAD = 7e6;

export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function keepingPart(table, menu) {
  const save = async () => {
    const { value, error } = await table.request("save");
    if (error) menu.complain(`${error} Take the code instead.`);
    else download(`game-${table.moment.setup.seed}.json`, value);
  };
  const aside = table.lesson
    ? "The code holds your answers, attempts and hints so far."
    : "Both hold the seed, so whoever has them can find out the cards to come.";
  const reveals = " Saves and codes also reveal every player's hidden cards.";
  table.fetchCode();
  return [
    html("h4", "", null, table.lesson ? "Keep this lesson" : "Keep this game"),
    resumeBox(
      table,
      !table.lesson && button("bios-action bios-main", save, null, "Download a save"),
    ),
    html("p", "bios-aside", null, aside, table.moment.hands && html("b", "", null, reveals)),
  ];
}

function earlierPart(table, menu) {
  const part = html("div", "bios-earlier");
  const entry = (work) =>
    button("bios-option", () => menu.attempt(...reopening(work)), null, describeWork(work));
  earlierWork(table).then((all) =>
    refill(part, all.length > 0 && html("h4", "", null, "Saved by itself"), all.map(entry)),
  );
  return part;
}

export function savingPage(table, menu) {
  if (!table.box.offers && !table.lesson) return keepingPart(table, menu);
  const pasted = html("textarea", "", {
    rows: 2,
    "aria-label": "A code to resume",
    placeholder: "Paste a code here",
  });
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (file?.size > LARGEST_UPLOAD)
      menu.complain(`${file.name} is too large to upload. If it is a save, open it in Python.`);
    else if (file) await menu.attempt("load", { name: file.name, base64: await base64Of(file) });
  };
  const actions = [
    button("bios-action", () => menu.attempt("resume", pasted.value), null, "Resume from the code"),
    table.moment.restorable &&
      button(
        "bios-action",
        menu.sending("restore"),
        null,
        `Return to the ${table.resume.kind} before`,
      ),
    html("label", "", null, "or open a file: ", html("input", "", { type: "file", onchange })),
  ];
  return [
    keepingPart(table, menu),
    html("h4", "", null, "Open another"),
    html("div", "bios-code-box", null, pasted, html("div", "bios-actions", null, actions)),
    earlierPart(table, menu),
  ];
}

export function handInPage(table, menu) {
  const attributes = {
    name: "alias",
    maxlength: 60,
    autocomplete: "off",
    value: table.lesson.alias,
  };
  const alias = html("input", "", { ...attributes, "data-first": true });
  const made = html("div");
  // What was made under another alias must not be taken for this one.
  alias.addEventListener("input", () => refill(made));
  alias.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.isComposing && make(),
  );

  async function make() {
    const { value, error } = await table.request("handin", alias.value);
    menu.complain(error ?? "");
    if (table.python() === "dead")
      refill(
        made,
        html("p", "", null, "Give your teacher this code, and tell them your alias."),
        resumeBox(table),
      );
    if (error) return;
    const asFile = button(
      "bios-action bios-main",
      () => download(value.name, value.text),
      null,
      "Download the file",
    );
    const words = html(
      "p",
      "",
      null,
      "Give your teacher either the file or the code. They hold the same.",
    );
    refill(made, words, codeBox("Hand-in code", value.code, asFile));
    asFile.focus({ preventScroll: true });
  }

  return [
    html("h4", "", null, table.resume.summary),
    html(
      "p",
      "",
      null,
      "A hand-in holds your first answers, attempts and hints. Your alias need not be your name.",
    ),
    html(
      "div",
      "bios-actions bios-alias",
      null,
      html("label", "", null, "Alias ", alias),
      button("bios-action", make, null, "Make my hand-in"),
    ),
    made,
  ];
}
