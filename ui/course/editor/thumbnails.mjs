// The list's small pictures. Each is asked for, and drawn, only once it is in view.

import { lastStage, Miniature } from "../player/miniature.mjs";

const PAUSE = 150; // milliseconds without scrolling, before the server is asked
const RETRY = 3000;

export class Thumbnails {
  miniatures = new Map(); // by the slides' names
  compiled = new Map(); // by their looks: a slide has another look whenever it is changed
  inView = new Set();

  // `ask(looks)` has the server send these with the list's next data.
  constructor(list, ask) {
    Object.assign(this, { list, ask });
    const seen = (boxes) => {
      for (const { target, isIntersecting } of boxes) this.inView[isIntersecting ? "add" : "delete"](target);
      this.soon(PAUSE);
    };
    this.watcher = new IntersectionObserver(seen, { root: list, rootMargin: "100px" });
  }

  box(name) {
    const miniature = new Miniature();
    this.miniatures.set(name, miniature);
    this.watcher.observe(miniature.root);
    return miniature.root;
  }

  receive(data) {
    const sent = data.slides.map(({ look, packed }) => [look, packed || this.compiled.get(look)]);
    Object.assign(this, { data, compiled: new Map(sent) });
    this.soon(PAUSE);
  }

  soon(pause) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), pause);
  }

  async catchUp() {
    const { data, timer } = this;
    const behind = data.slides.filter(({ name, look }) => {
      const miniature = this.miniatures.get(name);
      return this.inView.has(miniature?.root) && miniature.look !== look;
    });
    const lacking = behind.map(({ look }) => look).filter((look) => !this.compiled.get(look));
    if (lacking.length && this.list.isConnected) {
      if (window.boundaryLabRestorer.connected) this.ask(lacking);
      this.timer = setTimeout(() => this.catchUp(), RETRY);
    }
    for (const row of behind) {
      const [miniature, packed] = [this.miniatures.get(row.name), this.compiled.get(row.look)];
      if (!packed || miniature.look === row.look || (this.timer !== timer && !lacking.length)) continue;
      miniature.look = row.look;
      await miniature.show(data, { ...row, packed }, lastStage(row));
    }
  }
}
