// One view of a table: it joins the parts to the kernel's state and to each other.
import { createAsking } from "./asking.js";
import { createBanners } from "./banners.js";
import { createBranches } from "./branches.js";
import { createDialogs } from "./dialogs.js";
import { button, html } from "./dom.js";
import { createEditor } from "./editor.js";
import { createHands } from "./hands.js";
import { createHeader } from "./header.js";
import { listen } from "./input.js";
import { createLargePrint } from "./large.js";
import { createLesson } from "./lesson.js";
import { createLifeline } from "./lifeline.js";
import { createMap } from "./map.js";
import { createPace } from "./pace.js";
import { createPanels } from "./panels.js";
import { createPrompt } from "./prompt.js";
import { createAnnouncer } from "./speech.js";
import { createGuide, createStory } from "./story.js";
import { THINGS } from "./things.js";
import { createTips } from "./tips.js";

const TRAITS = ["box", "ground", "moment", "story", "section", "notice", "lesson", "resume", "editor"];
// As in overlay.py, the panels are dealt out in turn among these traits.
const SHELVES = Array.from({ length: 16 }, (_, number) => `shelf${number}`);
// One click may count a few changes. A longer gap means that the server has dropped messages.
const MOST_SKIPPED = 4;
const SYNCED = [...TRAITS, ...SHELVES];

function gathered(shelves) {
  return shelves[0].flatMap((_, round) => shelves.map((shelf) => shelf[round])).filter(Boolean);
}

function indexThings(index, things) {
  for (const thing of things ?? []) {
    if (thing.id) index.set(thing.id, thing);
    indexThings(index, thing.parts);
  }
  return index;
}

function render({ model, el }) {
  const table = {};
  const lifeline = createLifeline(model, () => {
    banners.showTrouble(lifeline.state());
    if (lifeline.state() === "alive") table.pace.schedule();
  });
  table.python = lifeline.state;
  table.request = lifeline.request;
  table.withheld = lifeline.withheld;
  table.send = (verb, value) => lifeline.send({ do: verb, value });
  table.move = (verb, value) => {
    lifeline.send({ do: verb, value, stamp: table.moment.stamp });
    // Left until the move is saved, the offer would go from above the next question, and shift it.
    if (["choose", "draw", "answer", "hint"].includes(verb)) banners.withdraw();
    // The banner that says why nothing happens may have scrolled away.
    if (lifeline.state() === "dead" && verb !== "tick")
      banners.element.scrollIntoView({ block: "nearest" });
  };
  // After a choice the focus goes on to whatever is asked next, wherever the choice was made.
  let chose = false;
  table.moveOn = (verb, value) => {
    chose = true;
    table.move(verb, value);
  };
  table.focusTask = () =>
    table.editing.focus() ||
    lesson.focus() ||
    table.prompt.focus() ||
    table.prompt.element.focus({ preventScroll: true });
  let index = new Map();
  table.thing = (id) => index.get(id);
  table.explains = (element, thing) => THINGS.set(element, thing);
  table.optionsFor = (id) =>
    (id && table.moment.question?.options.filter((each) => each.thing === id)) || [];
  table.choose = (option, event, confirmed = false) => {
    // The second click of a double click may land on the next question's options.
    if (event.detail > 1) return;
    tips.hide();
    tips.withdraw();
    if (option.warnings.length && !confirmed) table.prompt.confirm(option);
    else table.moveOn("choose", option.name);
  };
  table.hands = createHands(table);
  table.pace = createPace(table);
  table.dialogs = createDialogs(table);
  table.prompt = createPrompt(table);
  table.editing = createEditor(table, el);
  table.asking = createAsking(table);
  table.branches = createBranches(table, el);
  // What an answer points out, beside what a lesson does.
  let asked = [];
  table.pointed = () => [...(table.moment.pointed ?? []), ...asked];
  table.pointOut = (things) => {
    if (`${things}` === `${asked}`) return;
    asked = things;
    map.showMoment();
    panels.light();
  };
  const lesson = createLesson(table);
  const tips = createTips(table);
  const [header, map, panels] = [createHeader(table), createMap(table), createPanels(table)];
  const [story, guide] = [createStory(table), createGuide(table)];
  const [banners, announcer] = [createBanners(table, el), createAnnouncer(table)];
  header.element.append(banners.element);
  map.element.append(table.editing.hint);
  table.fetchCode = banners.fetchCode;
  const small = button("bios-link", table.dialogs.help, null);
  const large = createLargePrint();
  const views = [button("bios-view", table.dialogs.textBoard, null, "Text board"), large.element];
  const texts = html("div", "bios-texts", null, story.element, guide.element, table.asking.element);
  guide.element.after(table.branches.element);
  const side = html(
    "div",
    "bios-side",
    null,
    lesson.element,
    table.prompt.element,
    table.editing.elements,
    texts,
    html("div", "bios-small-print", null, table.hands.element, views, small),
  );

  el.classList.add("bios-overlay");
  // Keeps JupyterLab from taking keys, such as Enter and the arrows, as notebook commands.
  el.dataset.lmSuppressShortcuts = "true";
  el.append(
    button("bios-action bios-skip", table.focusTask, null, "Skip to the question"),
    button("bios-action bios-skip", table.dialogs.textBoard, null, "Read the position in words"),
    announcer.element,
    header.element,
    map.element,
    side,
    panels.element,
    ...tips.elements,
    table.dialogs.element,
  );
  listen(table, el, tips, map);

  const raw = {};
  function update() {
    const changed = new Set(SYNCED.filter((name) => model.get(name) !== raw[name]));
    if (!changed.size) return;
    const [title, stamp] = [table.box?.title, table.moment?.stamp];
    for (const name of changed) table[name] = JSON.parse((raw[name] = model.get(name)));
    table.panels = gathered(SHELVES.map((name) => table[name]));
    const focused = el.contains(document.activeElement);
    if (changed.has("notice")) table.prompt.showNotice();
    if (!table.moment) return;
    if (table.moment.stamp > stamp + MOST_SKIPPED) lifeline.send({ do: "missed" }, true);
    // Moving the focus lays the page out, so that is done only before and after all the drawing.
    const refocus = changed.has("moment") && table.prompt.holdFocus();
    if (changed.has("ground")) map.showGround();
    if (changed.has("moment")) {
      const { ground, moment } = table;
      const whose = moment.ownSet ? "with your own components" : "stand-in cards and maps";
      small.textContent = `Unofficial; ${whose}. Help`;
      index = indexThings(new Map(), [
        ...ground.slots,
        ...table.panels,
        ...moment.spotlight,
        ...moment.seats,
      ]);
      tips.withdraw();
      // Nothing that one player saw may linger for the next, even out of sight. Nor may a panel
      // or a trail of sections outlive its game, whose ids another game can share.
      if (table.hands.show() || (title && title !== table.box.title))
        for (const part of [tips, panels, guide, announcer, table.asking, table.branches, table.dialogs])
          part.forget();
      for (const part of [header, table.prompt, panels]) part.show();
      map.showMoment();
      table.pace.schedule();
      table.asking.show();
      table.branches.show();
      announcer.show();
    }
    if (changed.has("lesson") || changed.has("moment")) {
      lesson.show();
      if (table.lesson) table.prompt.fit();
    }
    if (changed.has("editor")) table.editing.show();
    if (changed.has("section")) guide.show();
    if (changed.has("story")) story.show();
    if (changed.has("resume")) banners.showResume();
    if (refocus) refocus();
    // Focus that fell out of the table would turn the next key into a notebook command.
    const active = document.activeElement;
    const lost =
      !el.contains(active) ||
      active.closest("[hidden], .bios-shelved") ||
      !active.checkVisibility();
    const onward = changed.has("moment") && (chose || active === table.prompt.element);
    if (changed.has("moment")) chose = false;
    if (focused && (lost || onward) && !table.dialogs.isOpen()) table.focusTask();
  }

  // All of a message's traits are set before the first of these events.
  for (const name of SYNCED) model.on(`change:${name}`, update);
  update();
  lifeline.send({ do: "ready" }, true);
  return () => {
    for (const name of SYNCED) model.off(`change:${name}`, update);
    for (const part of [table.pace, large, map, story, lifeline]) part.stop();
  };
}

export default { render };
