// Stands in for the kernel in an exported game: where the reader is, and what the table shows there.
import { stretchesFollowed } from "../lanes.js";
import { unpooled } from "../stills.js";

const STORY_WINDOW = 60;
const STORY_AHEAD = 15;

export function createReel(game) {
  const reel = { cursor: 1 };
  let [steps, comments, start] = [[], {}, 0];
  const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

  reel.seek = (cursor) => {
    reel.cursor = clamped(cursor, 1, steps.length);
    if (reel.cursor <= start || reel.cursor > start + STORY_WINDOW)
      start = Math.max(0, Math.min(reel.cursor + STORY_AHEAD, steps.length) - STORY_WINDOW);
  };

  reel.follow = (row, cursor) => {
    for (const each of game.rows) each.current = each === row;
    const stretches = [...stretchesFollowed(game.rows)].reverse();
    steps = stretches.flatMap(([each, end]) => each.steps.slice(0, end - each.start));
    comments = Object.fromEntries(
      stretches.flatMap(([each, end]) => each.comments.filter(([step]) => step <= end)),
    );
    reel.seek(cursor);
  };

  // Where another branch leaves this one after the present step, the ways to go on.
  reel.turnings = () => {
    const stretches = stretchesFollowed(game.rows);
    const [here] = [...stretches].find(([row]) => row.start < reel.cursor);
    const leaving = game.rows.filter(
      (row) => game.rows[row.parent] === here && row.start === reel.cursor,
    );
    return leaving.length ? [here, ...leaving] : [];
  };

  reel.stride = (by, unit) => {
    const stops = (step) =>
      ({
        rule: true,
        phase: steps[step - 1].opens,
        turn: steps[step - 1].opens === "turn",
        comment: step in comments,
      })[unit];
    let step = reel.cursor + by;
    while (step > 1 && step < steps.length && !stops(step)) step += by;
    reel.seek(step);
  };

  reel.page = (pages) => {
    const last = Math.max(0, steps.length - STORY_WINDOW);
    start = clamped(start + pages * (STORY_WINDOW - STORY_AHEAD), 0, last);
  };

  reel.story = () => ({
    start,
    comments,
    total: steps.length,
    cursor: reel.cursor,
    fresh: steps.length,
    steps: steps.slice(start, start + STORY_WINDOW).map((step) => step.told),
  });

  reel.moment = () => {
    const step = steps[reel.cursor - 1];
    const frame = unpooled(game.pool, game.frames[step.frame]);
    return {
      ...frame,
      ...step,
      era: frame.era[0],
      focus: step.focus || frame.focus,
      contents: Object.fromEntries(frame.contents),
      comment: comments[reel.cursor],
      total: steps.length,
      markedPanels: [],
      route: [],
      can: {},
      bots: game.bots,
      setup: { seats: game.seats },
    };
  };

  reel.follow(game.rows[0], 1);
  return reel;
}
