// A finished sketch, which can be drawn again stroke by stroke.

import { h } from "../kit/dom.js";
import { redraw } from "../state.js";
import { Easel } from "./easel.js";
import { HEIGHT, Replay, Sketch } from "./sketch.js";

const REPLAY_MS = 3000;
// In pixels.
const SAVED_HEIGHT = 720;
const CAPTION_HEIGHT = 80;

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

  /** A new canvas with the finished sketch, to save, and any caption under it. */
  toCanvas(caption = "") {
    const width = Math.round((SAVED_HEIGHT * this.sketch.width) / HEIGHT);
    const easel = new Easel();
    easel.show(this.sketch, [width, SAVED_HEIGHT]);
    if (!caption) return easel.canvas;
    const height = SAVED_HEIGHT + CAPTION_HEIGHT;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.fillStyle = "#f7f0e3";
    context.fillRect(0, 0, width, height);
    context.drawImage(easel.canvas, 0, 0);
    const font = `700 36px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(context, { font, fillStyle: "#17142b", textAlign: "center" });
    context.fillText(caption, width / 2, height - CAPTION_HEIGHT / 3, width - CAPTION_HEIGHT);
    return canvas;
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
