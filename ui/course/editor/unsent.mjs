// What was typed just before a reload has not reached the server. The boxes get it back, and report it again.
// `slide` names the deck as it stood, too, so nothing is put back over another tab's later work.

import { remembered } from "../player/screens.mjs";

const BOXES = ".st-key-live-lines :is(textarea, input[type=text])";
const LOOK_AGAIN = 50; // milliseconds, while Streamlit is still fetching a box's code

class Unsent {
  typedIn = new Set();

  constructor(slide) {
    this.slide = slide;
    window.addEventListener("input", ({ target }) => target.matches?.(BOXES) && this.typedIn.add(target));
    window.addEventListener("pagehide", () => this.keep());
    const kept = remembered("unsent");
    remembered("unsent", null);
    for (const [label, text] of kept?.texts ?? []) this.giveBack(kept.slide, label, text);
  }

  keep() {
    const boxes = [...this.typedIn].filter((box) => box.isConnected);
    remembered("unsent", { slide: this.slide, texts: boxes.map((box) => [box.ariaLabel, box.value]) });
  }

  giveBack(slide, label, text) {
    if (slide !== this.slide) return;
    const box = [...document.querySelectorAll(BOXES)].find((one) => one.ariaLabel === label);
    if (!box) setTimeout(() => this.giveBack(slide, label, text), LOOK_AGAIN);
    else if (box.value !== text) {
      box.focus();
      box.select();
      document.execCommand("insertText", false, text); // as typing, which the box's own code hears
    }
  }
}

export default function ({ data: { slide } }) {
  window.boundaryLabUnsent ??= new Unsent(slide);
  window.boundaryLabUnsent.slide = slide;
}
