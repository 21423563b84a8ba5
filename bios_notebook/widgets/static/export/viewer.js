// An exported game: the table's own map, panels, log and guide, driven by a reel.
import { button, html, refill, ruleLink, signButton } from "../dom.js";
import { listen } from "../input.js";
import { createLanes } from "../lanes.js";
import { createMap } from "../map.js";
import { createPanels } from "../panels.js";
import { paintStill, unpooled } from "../stills.js";
import { createGuide, createStory } from "../story.js";
import { drawThing } from "../things.js";
import { createTips } from "../tips.js";
import { createReel } from "./reel.js";

async function storedGame() {
  const text = window.atob(document.getElementById("game").textContent);
  const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new window.DecompressionStream("gzip"));
  return new window.Response(stream).json();
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => document.body.classList.toggle("theme-dark", dark.matches);
  dark.onchange();
}

function view(game, grid) {
  const reel = createReel(game);
  const nothing = () => {};
  const moving = (move) => (...values) => {
    move(...values);
    show();
  };
  const [seek, follow, stride] = [reel.seek, reel.follow, reel.stride].map(moving);
  const table = {
    box: game,
    optionsFor: () => [],
    pointed: () => [],
    asking: { makeWay: nothing },
    editing: { paint: nothing },
    dialogs: { close: nothing },
    move: (_select, step) => seek(step),
    send(verb, value) {
      if (verb !== "page") return read(verb === "read" ? value : value.rule);
      reel.page(value);
      table.story = reel.story();
      story.show(false);
    },
  };
  const [map, panels, tips] = [createMap(table), createPanels(table), createTips(table)];
  const [story, guide] = [createStory(table), createGuide(table)];
  const lanes = createLanes(follow, (verb) => stride(verb === "back" ? -1 : 1, "phase"));
  const [printed, pieces] = [html("canvas"), html("canvas")];
  const where = html("div", "bios-where");
  const told = html("div", "bios-prompt", { "aria-live": "polite", tabindex: -1 });
  const units = ["rule", "phase", "turn", "comment"].map((name) =>
    html("option", "", { value: name }, `by ${name}`),
  );
  const unit = html("select", "", { "aria-label": "How far one step goes" }, units);
  const count = html("span", "bios-count");
  const tools = [
    count,
    signButton("first", "Go to the start", () => seek(1)),
    signButton("back", "Step back", () => stride(-1, unit.value)),
    unit,
    signButton("step", "Step on", () => stride(1, unit.value)),
    signButton("end", "Go to the end", () => seek(Infinity)),
  ];
  let ground = null;

  function read(rule) {
    table.section = game.sections[rule] ?? table.section;
    guide.show();
  }

  function showHeader({ era, headline, phases, total }) {
    const house = ([name, rule]) =>
      button("bios-link", null, { "data-rule": rule }, `House rule: ${name}`);
    refill(
      where,
      drawThing(table, era),
      html("span", "bios-headline", null, headline),
      html("span", "bios-phases", null, phases.map((phase) => drawThing(table, phase))),
      game.houseRules.map(house),
    );
    count.textContent = `Step ${reel.cursor} of ${total}`;
  }

  function showTold({ told: [, rule, text], comment, result }) {
    const focused = told.contains(document.activeElement);
    const turning = (row) =>
      button("bios-option", () => follow(row, reel.cursor + 1), null, row.name);
    const turnings = reel.turnings().map(turning);
    refill(
      told,
      reel.cursor === 1 && html("h4", "", null, `${game.title}: step on with the arrow keys.`),
      html("p", "bios-told", null, text, " ", ruleLink(rule)),
      comment && html("q", "bios-comment", null, comment),
      result && html("p", "bios-told", null, html("b", "", null, result)),
      turnings.length > 0 && html("div", "bios-options bios-many", null, "Play parts here:", turnings),
    );
    if (focused) told.focus();
  }

  function show() {
    const moment = (table.moment = reel.moment());
    [table.panels, table.story] = [moment.panels, reel.story()];
    if (ground !== moment.ground) {
      ground = moment.ground;
      table.ground = unpooled(game.pool, game.pool[ground]);
      paintStill(printed, table.ground, table.ground.drawing, table.ground.colour);
      map.showGround();
    }
    paintStill(pieces, table.ground, moment.pieces);
    showHeader(moment);
    showTold(moment);
    for (const part of [panels, story]) part.show();
    map.showMoment();
    lanes.show(game.rows, reel.cursor);
    read(moment.told[1]);
  }

  const texts = html("div", "bios-texts", null, story.element, guide.element);
  const overlay = html(
    "div",
    "bios-overlay",
    null,
    html("div", "bios-header", null, where, html("div", "bios-tools", null, tools)),
    map.element,
    html("div", "bios-side", null, told, lanes.element, texts),
    panels.element,
    tips.elements,
  );
  refill(grid, html("div", "bios-paper", null, printed, pieces), overlay);
  listen(table, overlay, tips, map);
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.defaultPrevented && !event.altKey && event.target !== unit) stride(by, unit.value);
  });
  show();
}

followTheme();
view(await storedGame(), document.querySelector(".bios-grid"));
