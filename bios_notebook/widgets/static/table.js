// One view of a table: it joins the parts to the kernel's state and to each other.
import { createAsking } from "./asking.js";
import { createDialogs } from "./dialogs.js";
import { button, html } from "./dom.js";
import { createHeader } from "./header.js";
import { listen } from "./input.js";
import { createLesson } from "./lesson.js";
import { createMap } from "./map.js";
import { createPace } from "./pace.js";
import { createPanels } from "./panels.js";
import { createPrompt } from "./prompt.js";
import { createGuide, createStory } from "./story.js";
import { THINGS } from "./things.js";
import { createTips } from "./tips.js";

const TRAITS = ["box", "ground", "panels", "moment", "story", "section", "notice", "lesson"];

function indexThings(index, things) {
  for (const thing of things ?? []) {
    if (thing.id) index.set(thing.id, thing);
    indexThings(index, thing.parts);
  }
  return index;
}

// Replies reach every view, so each request carries a ticket that only its own view knows.
function connect(model, table) {
  const waiting = new Map();
  const hear = (reply) => {
    waiting.get(reply.ticket)?.(reply);
    waiting.delete(reply.ticket);
  };
  model.on("msg:custom", hear);
  table.send = (verb, value) => model.send({ do: verb, value });
  table.move = (verb, value) => model.send({ do: verb, value, stamp: table.moment.stamp });
  table.request = (verb, value) =>
    new Promise((resolve) => {
      const ticket = Math.random().toString(36);
      waiting.set(ticket, resolve);
      model.send({ do: verb, value, ticket });
    });
  return () => model.off("msg:custom", hear);
}

function render({ model, el }) {
  const table = {};
  const disconnect = connect(model, table);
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
    else table.move("choose", option.name);
  };
  table.pace = createPace(table);
  table.dialogs = createDialogs(table);
  table.prompt = createPrompt(table);
  table.asking = createAsking(table);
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
  const small = button(
    "bios-link",
    table.dialogs.help,
    null,
    "An unofficial kit, with stand-in cards and maps. Help",
  );
  const texts = html("div", "bios-texts", null, story.element, guide.element, table.asking.element);
  const side = html(
    "div",
    "bios-side",
    null,
    lesson.element,
    table.prompt.element,
    texts,
    html("div", "bios-small-print", null, small),
  );

  el.classList.add("bios-overlay");
  // Keeps JupyterLab from taking keys, such as Enter and the arrows, as notebook commands.
  el.dataset.lmSuppressShortcuts = "true";
  el.append(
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
    const changed = new Set(TRAITS.filter((name) => model.get(name) !== raw[name]));
    for (const name of changed) table[name] = JSON.parse((raw[name] = model.get(name)));
    if (changed.has("notice")) table.prompt.showNotice();
    if (!table.moment) return;
    const focused = el.contains(document.activeElement);
    if (changed.has("ground")) map.showGround();
    if (changed.has("moment")) {
      const { ground, moment } = table;
      index = indexThings(new Map(), [
        ...ground.slots,
        ...table.panels,
        ...moment.spotlight,
        ...moment.seats,
      ]);
      tips.withdraw();
      for (const part of [header, table.prompt, panels]) part.show();
      map.showMoment();
      table.pace.schedule();
      table.asking.show();
    }
    if (changed.has("lesson") || changed.has("moment")) lesson.show();
    if (changed.has("section")) guide.show();
    if (changed.has("story")) story.show();
    // Focus that fell out of the table would turn the next key into a notebook command.
    const active = document.activeElement;
    if (focused && (!el.contains(active) || active.closest("[hidden], .bios-shelved") || !active.checkVisibility()))
      if (!lesson.focus() && !table.prompt.focus()) table.prompt.element.focus({ preventScroll: true });
  }

  // All of a message's traits are set before the first of these events.
  for (const name of TRAITS) model.on(`change:${name}`, update);
  update();
  table.send("ready");
  return () => {
    for (const name of TRAITS) model.off(`change:${name}`, update);
    for (const part of [table.pace, map, story]) part.stop();
    disconnect();
  };
}

export default { render };
