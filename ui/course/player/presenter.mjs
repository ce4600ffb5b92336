// What the presenter's window has around the slide: the notes, the next slide, and the clock against the plan.

import { button, el, fill } from "./dom.mjs";
import { Miniature } from "./miniature.mjs";
import { remembered, screens } from "./screens.mjs";

const MINUTE = 60_000;

export function openPresenter() {
  const address = new URL(location);
  for (const name of ["projector", "presenter"]) address.searchParams.set(name, "1");
  window.open(address, "boundary-lab-presenter", "popup,width=1280,height=720")?.focus();
}

export class Presenter {
  root = el(".presenter.lesson-look");
  coming = new Miniature();
  notes = el(".notes", { tabIndex: 0 });
  began = remembered("clock"); // the moment of the plan's minute 0

  // The player is then made in `root`, and handed to `surround`.
  constructor(parent) {
    parent.append(this.root);
  }

  surround(player) {
    const { words } = player.lesson;
    const { signal } = player.listening;
    this.player = player;
    this.clock = { time: el("b"), total: el("span"), verdict: el("span.pace") };
    this.blank = button("blank", "", () => screens().blank(!screens().state.blank));
    this.alone = el("p.alone", {}, words.no_projector);
    this.label = el("h2");
    const restart = button("restart", words.restart, () => this.setClock(null));
    this.root.append(
      el("section.spoken", {}, el("h2", {}, words.your_notes), this.notes),
      el(
        "aside",
        {},
        el(".clock", { role: "timer" }, Object.values(this.clock)),
        el(".buttons", {}, this.blank, restart),
        this.label,
        this.coming.root,
        this.alone,
      ),
    );
    screens().addEventListener("change", () => this.update(), { signal });
    const ticking = setInterval(() => this.tick(), 500);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.root.remove();
    });
    this.update();
  }

  setClock(began) {
    this.began = began;
    remembered("clock", began);
    this.tick();
  }

  // The minutes of the slides before this one.
  planned(index) {
    const { route, lesson } = this.player;
    return route.main.reduce((sum, other) => sum + (other < index ? lesson.slides[other].minutes : 0), 0);
  }

  async update() {
    const { player } = this;
    const { lesson, position, route } = player;
    const { blank, at } = screens().state;
    this.blank.textContent = blank ? lesson.words.unblank : lesson.words.blank;
    this.root.classList.toggle("blank", Boolean(blank));
    this.alone.hidden = screens().hasPartner;
    const before = this.shown;
    if (before?.position === position && before.lesson === lesson) return;
    this.shown = { position, lesson };
    // The clock starts with the first move that this window sees, from the slide that is left.
    if (!this.began && before && before.position !== position && at > performance.timeOrigin)
      this.setClock(Date.now() - this.planned(before.position.index) * MINUTE);
    this.tick();
    const next = route.next(position);
    this.label.textContent = next ? lesson.words.coming : lesson.words.the_end;
    this.notes.innerHTML = player.entry.notes ?? "";
    await player.drawn; // the slide on show comes first
    const said = player.stack.shown?.root.querySelector(".words");
    if (this.shown.position !== position) return;
    this.notes.replaceChildren(el("", { html: player.entry.notes }));
    if (said && !said.offsetParent) this.notes.append(el(".said", { html: said.innerHTML }));
    if (next && lesson.slides[next.index].packed)
      this.coming.show(lesson, lesson.slides[next.index], next.stage);
    else this.coming.clear();
  }

  tick() {
    const { lesson, position, entry } = this.player;
    const { words } = lesson;
    const { time, total, verdict } = this.clock;
    const from = this.planned(position.index);
    const minutes = this.began ? (Date.now() - this.began) / MINUTE : from;
    const late = Math.round(minutes - Math.min(Math.max(minutes, from), from + entry.minutes));
    const pace = late > 0 ? "behind" : "ahead";
    time.textContent = `${Math.floor(minutes)}:${String(Math.floor(minutes * 60) % 60).padStart(2, "0")}`;
    total.textContent = fill(words.of_minutes, { minutes: Math.round(this.planned(Infinity)) });
    verdict.dataset.pace = late ? pace : "";
    if (!this.began) verdict.textContent = words.not_started;
    else verdict.textContent = late ? fill(words[pace], { minutes: Math.abs(late) }) : words.on_time;
  }
}
