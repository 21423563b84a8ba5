// The menu's page of positions: the editor, position files, and the gallery.
import { download } from "./carrying.js";
import { button, html, isTerm, refill, ruleLabel } from "./dom.js";
import { LARGEST_UPLOAD, base64Of } from "./saving.js";

export async function downloadPosition(table, complain) {
  const { value, error } = await table.request("position-file");
  complain(error ?? "");
  if (value) download(value.name, value.text);
}

export function positionOpener(label, send, complain) {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (file?.size > LARGEST_UPLOAD) complain(`${file.name} is too large to be a position.`);
    else if (file) send({ name: file.name, base64: await base64Of(file) });
    // The same file may be chosen again once it has been mended.
    target.value = "";
  };
  const input = html("input", "", { type: "file", hidden: true, onchange });
  return [button("bios-action", () => input.click(), null, label), input];
}

function galleryPart(table, menu, toExamples) {
  const entry = ({ name, title, rules, text }) => {
    const cited = rules
      .filter((rule) => !isTerm(rule))
      .map((rule) => [" ", html("span", "bios-ref", null, ruleLabel(rule))]);
    const words = [html("b", "", null, title), cited, html("small", "", null, text)];
    return button("bios-option", menu.sending("example", name), null, html("span", "", null, words));
  };
  const entries = html("div", "bios-gallery");
  table.request("gallery").then(({ value = [] }) => refill(entries, value.map(entry)));
  const count = table.box.offers.scenarios.length;
  const examples = button("bios-link", toExamples, null, `${count} worked examples`);
  return [
    html("h4", "", null, "Gallery"),
    entries,
    count > 0 && html("p", "", null, "The rulebook's ", examples, " can be edited too."),
  ];
}

export function positionsPage(table, menu, toExamples) {
  const { offers } = table.box;
  const upload = (file) => menu.attempt("position-upload", file);
  const actions = [
    button("bios-action bios-main", () => menu.attempt("edit-open"), null, "Edit this position"),
    button("bios-action", () => downloadPosition(table, menu.complain), null, "Download it"),
    offers && positionOpener("Open a position file…", upload, menu.complain),
  ];
  const kept = table.lesson
    ? "The editor opens on a second table, below the lesson."
    : "This game is kept, and you can return to it.";
  const reveals = " Editing lays every hand open, and a position file names every hidden card.";
  return [
    html("h4", "", null, "What if?"),
    html(
      "p",
      "",
      null,
      `Move pieces, set tracks and deal cards, then play on from there. ${kept}`,
      table.moment.hands && html("b", "", null, reveals),
    ),
    html("div", "bios-actions bios-position-actions", null, actions),
    offers && galleryPart(table, menu, toExamples),
  ];
}
