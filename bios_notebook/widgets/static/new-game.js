// The Game menu's form for a new game: which game, who plays it, the seed and the variants.
import { button, html, refill, ruleLabel } from "./dom.js";
import { numberFields } from "./named-numbers.js";
import { ownComponents } from "./own-components.js";
import { refereeFields } from "./real-table.js";

const SEATING_NOTE =
  "Players sit in this order. The same seed deals the same cards. Variants are optional.";

function choiceOf(value, label, chosen) {
  return html("option", "", { value, selected: chosen }, label);
}

function variantLabel({ title, rule, summary }, box) {
  const words = [
    html("b", "", null, title),
    " ",
    html("span", "bios-ref", null, ruleLabel(rule)),
    html("small", "", null, summary),
  ];
  return html("label", "bios-variant", null, box, html("span", "", null, words));
}

// The fields for one game. `start` has each seat's bot, or null for a person, and the variants.
function gameFields(offer, start) {
  const counts = offer.players.map((n) => choiceOf(n, `${n}`, n === start.bots.length));
  const count = html("select", "", { name: "players" }, counts);
  const seats = Array.from({ length: Math.max(...offer.players) }, (_, index) => {
    const now = index < start.bots.length ? start.bots[index] : offer.rival;
    const kinds = [
      choiceOf("", "a person", !now),
      offer.bots.map((bot) => choiceOf(bot, `computer: ${bot}`, bot === now)),
    ];
    const select = html("select", "", { name: `seat${index + 1}` }, kinds);
    return html("label", "", null, `Player ${index + 1}`, select);
  });
  const boxes = offer.variants.map(({ name }) =>
    html("input", "", { type: "checkbox", name, checked: start.variants.includes(name) }),
  );
  const referee = refereeFields(offer, start, seats);
  const numbers = numberFields(offer, start.numbers ?? {});
  return {
    numbers: numbers.element,
    referee: referee.element,
    offerKept: referee.offerKept,
    seating: [html("label", "", null, "Players", count), seats],
    variants: offer.variants.map((each, index) => variantLabel(each, boxes[index])),
    read: () => ({
      game: offer.name,
      ...referee.read(count.value),
      bots: seats.slice(0, count.value).map((label) => label.lastChild.value || null),
      variants: boxes.filter((box) => box.checked).map((box) => box.name),
      numbers: numbers.read(),
    }),
    // The number of players follows a variant that is ticked, and the variants follow the number.
    agree(changed) {
      const allows = (box) => offer.variants[boxes.indexOf(box)].players;
      const fits = (box) => allows(box).includes(Number(count.value));
      const special = (box) => allows(box).length === 1;
      if (boxes.includes(changed) && changed.checked && special(changed)) count.value = allows(changed)[0];
      if (changed === count) {
        for (const box of boxes.filter(special)) box.checked &&= fits(box);
        const needed = offer.usual.includes(Number(count.value)) ? [] : boxes.filter(special).filter(fits);
        if (needed.length && !needed.some((box) => box.checked)) needed[0].checked = true;
      }
      referee.agree(changed);
      seats.forEach((label, index) => (label.hidden = index >= count.value));
    },
    tick(names) {
      for (const box of boxes) box.checked ||= names.includes(box.name);
    },
  };
}

export function newGamePage(table, menu) {
  const own = table.box.offers.game;
  const games = html("select", "", { name: "game" }, choiceOf(own.name, own.title, true));
  const seed = html("input", "", { name: "seed", placeholder: "any", inputmode: "numeric", size: 8 });
  const blurb = html("p", "bios-aside");
  const [seating, variants] = [html("div", "bios-fields"), html("div", "bios-variants")];
  const ownSet = ownComponents(table, () => games.value);
  const refereeing = html("div", "bios-refereeing");
  const numbers = html("div");
  let offers = [own];
  let fields;
  const form = () => ({ ...fields.read(), seed: seed.value });

  // The game on the table is offered as it was set up, and any other for one person.
  function startOf(offer) {
    const { setup, bots, refereed } = table.moment;
    if (offer.name === own.name)
      return { ...setup, bots: setup.seats.map((seat) => bots[seat]), colours: refereed && setup.seats };
    const rivals = Array(offer.usual[0] - 1).fill(offer.rival);
    return { bots: [null, ...rivals], variants: [] };
  }

  function draw() {
    const offer = offers.find((each) => each.name === games.value);
    fields = gameFields(offer, startOf(offer));
    refill(blurb, offer.blurb);
    refill(refereeing, fields.referee);
    refill(seating, fields.seating, html("label", "", null, "Seed", seed));
    refill(variants, fields.variants);
    refill(numbers, fields.numbers);
    ownSet.draw();
  }

  async function check(event) {
    if (event?.target === games) draw();
    const checked = fields;
    checked.agree(event?.target);
    const reply = await table.request("check", form());
    menu.complain(reply.error ?? "");
    // A variant switches on those that it needs.
    checked.tick(reply.value ?? []);
  }

  // The other games are loaded only now, so that a table opens without them.
  async function offerOthers() {
    const reply = await table.request("games");
    if (reply.error) return menu.complain(reply.error);
    offers = reply.value;
    fields.offerKept(offers.find((each) => each.name === games.value).kept);
    refill(
      games,
      offers.map(({ name, title }) => choiceOf(name, title, name === own.name)),
    );
  }

  function start() {
    if (ownSet.refusal()) menu.complain(ownSet.refusal());
    else menu.attempt("start", { ...form(), components: ownSet.components() });
  }

  draw();
  check();
  offerOthers();
  menu.offer(button("bios-action bios-main", start, null, "Start the game"));
  return html(
    "div",
    "",
    { onchange: check },
    html("div", "bios-fields", null, html("label", "", null, "Game", games)),
    blurb,
    refereeing,
    seating,
    html("p", "bios-aside", null, SEATING_NOTE),
    variants,
    numbers,
    ownSet.element,
  );
}
