// The Branches pane: the tree, the comment on this moment, and what can be done with a branch.
import { button, html, refill, sign, signButton } from "./dom.js";
import { createLanes } from "./lanes.js";
import { enlarger } from "./story.js";

export function createBranches(table, root) {
  const lanes = createLanes(
    (row, step) => attempt("visit", { id: row.id, step }),
    (verb) => table.move(verb, "phase"),
  );
  const note = html("textarea", "", { rows: 2, maxlength: 10000, onchange: keepNote });
  const noteLabel = html("span");
  const actions = html("div", "bios-actions");
  const status = html("p", "bios-aside", { role: "status" });
  const title = html("span", "bios-section-title", null, "Branches");
  const enlarge = enlarger();
  const element = html(
    "section",
    "bios-branches",
    { "aria-label": "Branches", hidden: true },
    html("h3", "", null, title, enlarge, signButton("close", "Close the branches", toggle)),
    lanes.element,
    html("div", "bios-branch-tools", null, html("label", "", null, noteLabel, note), status, actions),
  );
  const word = html("span", "bios-if-wide", null, "Branches");
  const count = html("span");
  const named = { title: "Branches and comments", "aria-label": "Branches", "aria-expanded": "false" };
  const opener = button("bios-tool", toggle, named, sign("branch"), word, count);
  let shown = null;
  // The moment that the text in the box is about, which stays while somebody is typing.
  let noted = null;
  let [asking, stale] = [false, false];

  function setOpen(open) {
    if (!open && element.matches(".bios-enlarged")) enlarge.click();
    element.hidden = !open;
    root.classList.toggle("bios-branching", open);
    opener.setAttribute("aria-expanded", open);
  }

  async function toggle() {
    setOpen(element.hidden);
    if (element.hidden) return opener.focus({ preventScroll: true });
    table.asking.makeWay();
    await fetchTree();
    lanes.focus();
  }

  async function attempt(verb, value, news = "") {
    const { error } = await table.request(verb, value);
    await fetchTree();
    status.textContent = error ?? news;
  }

  function keepNote() {
    if (!noted || note.value === noted.text) return;
    noted.text = note.value;
    attempt("comment", { id: noted.id, text: note.value });
  }

  const small = (words, onclick, attributes) => button("bios-action", onclick, attributes, words);

  function confirming(question, words, act) {
    status.textContent = question;
    const answer = (yes) => () => {
      status.textContent = "";
      offerActions();
      lanes.focus();
      if (yes) act();
    };
    refill(actions, small(words, answer(true)), small("Cancel", answer(false)));
    actions.lastChild.focus({ preventScroll: true });
  }

  function remove() {
    const { id, name } = shown.rows.find((row) => row.current);
    const question = `Delete “${name}”? The moves and comments that only it has are lost.`;
    confirming(question, "Delete it", () => attempt("prune", id, `“${name}” is deleted.`));
  }

  function reshuffle() {
    const question =
      "Undo keeps the cards and dice to come. Draw them afresh from this moment? What you have played stays.";
    const news = "Reshuffled. Play on, and a different draw starts a branch.";
    confirming(question, "Reshuffle them", () => attempt("reshuffle", null, news));
  }

  const buttons = [
    small("Compare", () => table.dialogs.comparing()),
    small("Delete", remove),
    small("Reshuffle", reshuffle),
    small("Export", () => table.dialogs.exporting()),
  ];
  const offerActions = () => refill(actions, buttons);

  function draw() {
    const { rows, cursor, comment } = shown;
    lanes.show(rows, cursor);
    for (const each of buttons.slice(0, 2)) each.disabled = rows.length < 2;
    if (rows.length < 2)
      lanes.element.append(
        html("p", "bios-aside", null, "Go back to any decision and choose otherwise to start a branch."),
      );
    if (noted && note.value !== noted.text) return;
    [noted, note.value] = [comment, comment.text];
    noteLabel.textContent = noteLabel.title = `Comment on: ${comment.on}`;
  }

  // One request at a time, however fast the game moves.
  async function fetchTree() {
    stale = asking;
    if (asking) return;
    asking = true;
    const { value } = await table.request("tree", null, true);
    asking = false;
    if (stale) return fetchTree();
    shown = value ?? shown;
    if (value) draw();
  }

  note.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    keepNote();
  });
  note.placeholder = "Enter keeps it, and Shift+Enter starts a line.";
  // The pane stands where the guide does, so a rule that is asked for takes its place.
  root.addEventListener("click", ({ target }) => target.closest("[data-rule]") && setOpen(false));
  offerActions();

  return {
    element,
    opener,
    forget() {
      [noted, note.value, noteLabel.textContent, noteLabel.title] = [null, "", "", ""];
      refill(lanes.element);
    },
    show() {
      // A lesson has its own way to try again.
      opener.hidden = !table.box.offers;
      count.textContent = table.moment.branches > 1 ? table.moment.branches : "";
      if (opener.hidden) setOpen(false);
      if (element.hidden) return;
      // A question such as "Delete it?" was about the moment that has now gone.
      if (!actions.contains(buttons[0])) offerActions();
      status.textContent = "";
      fetchTree();
    },
  };
}
