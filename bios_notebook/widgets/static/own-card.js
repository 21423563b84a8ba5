// The Game menu's form for a card that was just drawn, and that our set lacks or has wrong.
import { button, capitalised, html, refill } from "./dom.js";

function columnField(column, value) {
  const attributes = { name: column.name, "aria-label": column.name };
  const placeholder = `like: ${column.example}`;
  const blank = html("option", "", { value: "" }, column.required ? "choose" : "");
  const input = column.choices.length
    ? html("select", "", attributes, blank, column.choices.map((each) => html("option", "", null, each)))
    : html("input", "", { ...attributes, placeholder, autocomplete: "off", spellcheck: "false" });
  input.value = value ?? "";
  const fault = html("small", "bios-problem");
  const element = html(
    "label",
    "",
    null,
    html("b", "", null, capitalised(column.name.replace(/(\d)$/, " $1")), column.required && " *"),
    input,
    fault,
    html("small", "", null, column.help),
  );
  return { name: column.name, words: column.words, element, input, fault };
}

export function ownCardPage(table, menu, typed) {
  const { stamp } = table.moment;
  const kinds = html("select", "", { name: "kind" });
  const intro = html("p", "bios-card-intro");
  const grid = html("div", "bios-card-form");
  const vocabulary = html("p", "bios-card-words");
  const keep = html("input", "", { type: "checkbox", name: "keep", checked: true });
  const keeping = html("label", "bios-card-keep", { hidden: true });
  let [sheets, fields] = [[], []];
  const cells = () => Object.fromEntries(fields.map(({ name, input }) => [name, input.value]));
  const form = () => ({ stamp, sheet: kinds.value, cells: cells(), keep: keep.checked });

  function draw() {
    const sheet = sheets.find((each) => each.name === kinds.value);
    const values = { ...sheet.cells, ...(fields.length ? { name: cells().name } : {}) };
    fields = sheet.columns.map((column) => columnField(column, values[column.name]));
    refill(grid, fields.map((each) => each.element));
    menu.complain("");
  }

  // Until the form is handed in, what has not been filled in yet is no mistake.
  async function vet(whole) {
    const reply = await table.request("vet card", form());
    const faults = reply.value ?? [];
    for (const { name, input, fault } of fields) {
      const own = whole || input.value ? faults.filter((each) => each.column === name) : [];
      refill(fault, own.map((each) => each.text).join(" "));
      input.setAttribute("aria-invalid", own.length > 0);
    }
    const loose = faults.filter((each) => !fields.some(({ name }) => name === each.column));
    const summary = faults.length ? "Correct what is marked in red." : "";
    if (whole) menu.complain(reply.error ?? (loose.map((each) => each.text).join(" ") || summary));
    else if (!faults.length) menu.complain("");
    return !reply.error && !faults.length;
  }

  async function submit() {
    if (await vet(true)) await menu.attempt("enter card", form());
    else grid.querySelector("[aria-invalid=true]")?.focus();
  }

  table.request("card form", typed).then(({ value, error }) => {
    if (error) return menu.complain(error);
    sheets = value.sheets;
    const kind = ({ name, noun }) => html("option", "", { value: name }, noun);
    refill(kinds, sheets.map(kind));
    const words = value.known
      ? "This is our version of the card. Change whatever yours shows differently."
      : "Copy the card that you drew. It takes the place of one of our unseen stand-ins.";
    refill(intro, sheets.length > 1 ? html("label", "", null, "Kind ", kinds) : html("b", "", null, `${sheets[0].noun}.`), words);
    refill(keeping, keep, html("span", "", null, "Keep it for later games, in ", html("code", "", null, value.folder)));
    keeping.hidden = false;
    draw();
    (fields.find(({ input }) => !input.value) ?? fields[0]).input.focus({ preventScroll: true });
  });
  kinds.addEventListener("change", draw);
  grid.addEventListener("focusin", (event) => {
    const { words } = fields.find(({ input }) => input === event.target);
    refill(vocabulary, words.length > 0 && [html("b", "", null, "Other cards have here: "), words.join(" · ")]);
  });
  grid.addEventListener("change", () => vet(false));
  grid.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input") && !event.repeat) submit();
  });
  menu.offer(button("bios-action bios-main", submit, null, "Play on with this card"));
  return [intro, grid, vocabulary, keeping];
}
