// A finished sketch, which can be drawn again stroke by stroke.

import { h } from "../kit/dom.js";
import { redraw } from "../state.js";
import { Easel } from "./easel.js";
import { HEIGHT, Replay, Sketch } from "./sketch.js";

const REPLAY_MS = 3000;

/** Keep one for as long as it is on show, since it holds its canvas. */
export class Picture {
  easel = new Easel();
  replay = null;

  constructor(width, ops) {
    this.sketch = new Sketch(width, false, ops);
  }

  play(milliseconds = REPLAY_MS) {
    Object.assign(this, {
      replay: new Replay(this.sketch),
      began: performance.now(),
      milliseconds,
    });
    redraw();
  }

  /** A button that plays it. */
  view(label) {
    const props = {
      type: "button",
      onclick: () => this.play(),
      "aria-label": label,
      style: { "aspect-ratio": `${this.sketch.width} / ${HEIGHT}` },
      after: () => this.paint(),
    };
    return h("button.paper", props, this.easel.canvas);
  }

  paint() {
    const { replay } = this;
    if (replay && !replay.isDone) {
      replay.advanceToShare((performance.now() - this.began) / this.milliseconds);
      redraw();
    }
    this.easel.show(replay?.sketch ?? this.sketch);
  }
}
