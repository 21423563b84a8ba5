// The New game form's part for an owner's own cards, map and tables.
import { download } from "./carrying.js";
import { button, html, refill } from "./dom.js";
import { base64Of } from "./saving.js";

// The kit's own limit, checked here so that a wrong file is never sent.
const LARGEST_SET = 4e6;
const OWN_SET_NOTE =
  "Our cards and map are stand-ins. Download them, type in those of your box, and choose the file.";

// `game` gives the game that the form has chosen. Each game keeps its own upload.
export function ownComponents(table, game) {
  const sets = new Map();
  const status = html("div", "bios-own-status", { role: "status", tabindex: 0 });
  const chosen = () => sets.get(game());

  function draw() {
    const { label, summary, error } = chosen() ?? {};
    const forget = button("bios-link", () => keep(game(), null), null, "Use the stand-ins");
    const lines = error?.split("\n") ?? summary ?? [];
    const items = lines.map((line) => html("li", "", null, line));
    status.hidden = !label;
    status.classList.toggle("bios-own-mistakes", Boolean(error));
    refill(status, html("b", "", null, label ?? ""), " ", forget, html("ul", "", null, items));
  }

  function keep(name, set) {
    sets.set(name, set);
    draw();
  }

  async function upload(event) {
    const [name, picked] = [game(), [...event.target.files]];
    // The same file is often chosen again, once its mistakes are mended.
    event.target.value = "";
    if (!picked.length) return;
    const label = picked.map((file) => file.name).join(", ");
    if (picked.reduce((sum, file) => sum + file.size, 0) > LARGEST_SET)
      return keep(name, { label, error: "A set of components is at most 4 MB." });
    keep(name, { label, summary: ["Reading..."], pending: true });
    try {
      const read = async (file) => ({ name: file.name, base64: await base64Of(file) });
      const files = await Promise.all(picked.map(read));
      const { value, error } = await table.request("own-upload", { game: name, files });
      keep(name, { label, error, ...value });
    } catch {
      keep(name, { label, error: "The browser could not read it. Choose it again." });
    }
  }

  async function save() {
    const name = game();
    const reply = await table.request("own-download", { game: name, components: chosen()?.components });
    if (reply.error) return keep(name, { label: "No download.", error: reply.error });
    download(`${name}-components.xlsx`, Uint8Array.from(window.atob(reply.value), (c) => c.charCodeAt(0)));
  }

  const own = game();
  table.request("own-in-play").then(({ value }) => {
    if (value && !sets.has(own)) keep(own, { label: "Yours, as in the game on the table.", ...value });
  });
  const accept = ".xlsx,.csv,.tsv,.txt";
  const picker = html("input", "", { type: "file", multiple: true, accept, onchange: upload });
  const actions = [
    button("bios-action", save, null, "Download the set"),
    html("label", "", null, "Your workbook or CSV files", picker),
  ];
  draw();
  return {
    draw,
    components: () => chosen()?.components,
    // A game must not start on the stand-ins while its owner believes otherwise.
    refusal() {
      if (chosen()?.pending) return "Your components are still being read.";
      return chosen()?.error ? "Mend your components and choose them again, or use the stand-ins." : "";
    },
    element: html(
      "div",
      "bios-own",
      null,
      html("h4", "", null, "Your own components"),
      html("p", "bios-aside", null, OWN_SET_NOTE),
      html("div", "bios-fields", null, actions),
      status,
    ),
  };
}
