// The pads of a round, each as large as the room allows.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { measured, theirs } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { Easel } from "../pad/easel.js";
import { finger } from "../pad/finger.js";
import { HEIGHT, Replay, widthOf } from "../pad/sketch.js";
import { redraw, state } from "../state.js";

// In rem, as in the styles of both the phones and the big screen.
const GAP = 0.5;
const CAPTION = 1.5;

/** By their place on the page, so that a canvas outlives the rounds. */
const easels = [];
const replays = new WeakMap();

export function pads(game, shown, isCaptioned = shown.length > 1, captionRem = CAPTION) {
  return measured("pads", (size) => {
    const shape = widthOf(shown[0].pad) / HEIGHT;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const caption = isCaptioned ? captionRem * rem : 0;
    const width = Math.floor(widest(shown.length, shape, size, GAP * rem, caption));
    const style = { width: `${width}px`, height: `${Math.floor(width / shape)}px` };
    return shown.map((each, at) => {
      easels[at] ??= new Easel();
      const mark = state.frame.benches[each.pad.bench]?.mark;
      const label = [
        mark && `${mark} `,
        theirs(each.picturist),
        each.pad.replay && [" ", tr("(replay)")],
      ];
      return h(
        "figure",
        { key: at, "data-tone": each.colour, style: { width: style.width } },
        paper(game, each, easels[at], style),
        isCaptioned && h("figcaption", { style: { height: `${captionRem}rem` } }, label),
      );
    });
  });
}

function widest(count, shape, { width, height }, gap, caption) {
  const widths = Array.from({ length: count }, (_, n) => {
    const across = n + 1;
    const down = Math.ceil(count / across);
    const tallest = (height + gap) / down - gap - caption;
    return Math.min((width + gap) / across - gap, tallest * shape);
  });
  return Math.max(1, ...widths);
}

function paper(game, { pad, mine, picturist }, easel, style) {
  const sketch = state.sketches.get(pad.id);
  const isBlind = mine && pad.blind;
  const props = {
    style,
    role: "img",
    "aria-label": mine ? tr("Your pad") : tr("{name}'s sketch", { name: picturist }),
    "data-blind": isBlind,
    after: () => easel.show(isBlind ? null : pad.replay ? replayed(sketch, game.clock) : sketch),
    ...(mine && finger.handlers(pad.id)),
  };
  const isStopped = mine && game.clock && !game.clock.running;
  return h(
    "div.paper",
    props,
    easel.canvas,
    (isStopped || isBlind) && icon(isStopped ? "pause" : "hide"),
    mine && !isBlind && looseEnd(sketch),
  );
}

/** Where the one line must be taken up again. */
function looseEnd(sketch) {
  if (!sketch?.looseEnd || finger.isDown) return null;
  const { x, y } = sketch.looseEnd;
  const style = { left: `${(100 * x) / sketch.width}%`, top: `${(100 * y) / HEIGHT}%` };
  return h("i.loose-end", { style });
}

function replayed(sketch, clock) {
  if (!sketch || !clock) return sketch;
  if (!replays.has(sketch)) replays.set(sketch, new Replay(sketch));
  const replay = replays.get(sketch);
  const since = clock.running ? performance.now() - state.dialsReadAt : 0;
  replay.advanceTo(clock.elapsed * 1000 + since);
  if (clock.running && !replay.isDone) redraw();
  return replay.sketch;
}
