// A slide as the projector shows it, made small enough for a box. Nothing on it can be touched.

import { el } from "./dom.mjs";
import { Stage } from "./stage.mjs";
import { unpack } from "./unpack.mjs";

export const SLIDE = { width: 960, height: 540 }; // the size at which a slide is laid out, before it is scaled

const sizes = new ResizeObserver((boxes) => {
  for (const { target, contentRect } of boxes) {
    if (target.isConnected) target.style.setProperty("--scale", contentRect.width / SLIDE.width);
    else sizes.unobserve(target);
  }
});

export const lastStage = (entry) => entry.reveals + Number(entry.asks);

export class Miniature {
  root = el(".miniature", { "aria-hidden": "true" });
  turn = 0;

  // Promises the Stage once it is drawn, or null if a later call has overtaken this one.
  async show(lesson, entry, stage) {
    const turn = ++this.turn;
    const slide = JSON.parse(await unpack(entry.packed));
    if (turn !== this.turn) return null;
    this.stage?.remove();
    const shown = new Stage(entry, slide, stage, { lesson });
    this.stage = shown;
    shown.root.inert = true;
    this.root.replaceChildren(el(".lesson-look.slides", {}, shown.root));
    sizes.observe(this.root);
    await shown.draw();
    return turn === this.turn ? shown : null;
  }

  clear() {
    this.turn++;
    this.stage?.remove();
  }
}
