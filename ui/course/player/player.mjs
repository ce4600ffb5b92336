// Plays a compiled lesson. It shows what Python worked out, and computes nothing of its own.

import { showContents } from "./contents.mjs";
import { button, dialog, el, isCalm } from "./dom.mjs";
import { wayOf } from "./keys.mjs";
import { SLIDE } from "./miniature.mjs";
import { offerPrinting } from "./paper.mjs";
import { openPresenter, Presenter } from "./presenter.mjs";
import { Route } from "./route.mjs";
import { screens } from "./screens.mjs";
import { Stack } from "./stack.mjs";
import { Stage } from "./stage.mjs";
import { unpack } from "./unpack.mjs";

const PROJECTOR = "(min-width: 700px) and (min-height: 480px)"; // anything smaller is a phone, and reads
const SLACK = 12; // pixels below the edge that are not worth a scroll

export class Player {
  root = el(".lesson-player.lesson-look");
  stack = new Stack((position) => this.stageAt(position));
  opened = new Map(); // unpacked slides, by their packed text
  waiting = []; // for slides that have yet to arrive
  chosen = {}; // on a projector, the options that were clicked
  listening = new AbortController();

  // `host` has `progress`. It may have `hasNotes`, `edition()`, `moved()`, `buttons()`, `open(page, query)`,
  // `reopen(address, edition)` for a presenter's window whose projector has turned to other slides, and
  // `sender`: the view of Practice from which the reader has come for one step, and to which they go back.
  constructor(parent, lesson, host, { step, reveal, projector }) {
    Object.assign(this, { host, progress: host.progress, hasNotes: host.hasNotes, projector });
    this.presenter = screens().isPresenter ? new Presenter(parent) : null;
    (this.presenter?.root ?? parent).append(this.root);
    this.position = { name: step || this.progress.left[lesson.name], stage: step ? reveal : 0 };
    this.load(lesson);
    this.presenter?.surround(this);
    const { signal } = this.listening;
    window.addEventListener("keydown", (event) => this.press(event), { capture: true, signal });
    this.root.addEventListener("click", (event) => this.explain(event));
    this.sizes = new ResizeObserver(() => this.resize());
    this.sizes.observe(this.root);
  }

  // Another list of slides: the same lesson with more of it compiled, or in another language.
  load(lesson, onlyMore = false) {
    const { name } = this.lesson ? this.entry : this.position;
    this.lesson = lesson;
    for (const resume of this.waiting.splice(0)) resume();
    if (onlyMore) return this.presenter?.update();
    const { words } = lesson;
    this.where = el("p.where");
    this.said = el(".unseen", { role: "status" });
    this.buttons = {
      back: button("back", words.back, () => this.back()),
      contents: this.host.sender
        ? button("return", words[`to_${this.host.sender}`], () =>
            this.host.open("practice", `view=${this.host.sender}`),
          )
        : button("list", words.contents, () => this.showContents()),
      explore: button("explore", words.explore, () =>
        this.host.open(...Object.values(this.stack.shown.scene)),
      ),
      lab: button("lab", words.lab, () => this.host.open("practice", `view=lab&lesson=${this.entry.lab}`)),
      presenter: button("second-window", words.presenter, openPresenter),
      deeper: button("deeper", words.deeper, () =>
        this.go(this.route.at(this.route.asideAfter(this.position.index)[0])),
      ),
      next: button("next", words.next, () =>
        this.route.next(this.position) || this.hasUnseen()
          ? this.next(Boolean(this.presenter))
          : this.leave(),
      ),
    };
    this.frame = el(
      ".frame",
      {},
      this.where,
      this.stack.root,
      el("nav.bar", { "aria-label": words.contents }, Object.values(this.buttons)),
    );
    this.root.replaceChildren(this.frame, this.said);
    this.root.lang = lesson.language;
    this.layOut(name, this.position.stage);
  }

  project(projector) {
    if (projector === this.projector) return;
    this.projector = projector;
    this.layOut(this.entry.name, this.position.stage);
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = this.root;
    // A phone's keyboard and address bar change only the height, and must not disturb a reader.
    if (width && (width !== this.size.width || (this.projected && height !== this.size.height)))
      this.layOut(this.entry.name, this.position.stage, this.stack.shown?.slider?.index);
  }

  layOut(name, stage, stop) {
    this.projected = Boolean(this.presenter || (this.projector && matchMedia(PROJECTOR).matches));
    this.root.classList.toggle("slides", this.projected);
    const { clientWidth: width, clientHeight: height } = this.root;
    const scale = Math.min(width / SLIDE.width, height / SLIDE.height);
    this.size = { width, height };
    this.frame.style.cssText = this.projected
      ? `width:${width / scale}px; height:${height / scale}px; scale:${scale}`
      : "";
    this.route = new Route(this.lesson.slides, this.projected, (step) => step in this.progress.answers);
    this.stack.forget();
    this.show(this.route.find(name, stage), stop);
    if (this.projected) screens().attach(this);
  }

  // All that another window needs, to show the same.
  get place() {
    const { entry, position, lesson, stack } = this;
    const isDrawn = stack.shown?.root.matches(`[data-step="${entry.name}"][data-stage="${position.stage}"]`);
    return {
      edition: this.host.edition?.() ?? `${lesson.name} ${lesson.language}`,
      step: entry.name,
      stage: position.stage,
      stop: isDrawn && stack.shown.slider ? stack.shown.stop : undefined,
      chosen: this.chosen[entry.name],
    };
  }

  follow({ step, stage, stop, chosen }) {
    const { place } = this;
    if (chosen !== this.chosen[step]) this.stack.forget();
    this.chosen[step] = chosen;
    if (step !== place.step || stage !== place.stage || place.stop === undefined)
      this.show(this.route.find(step, stage), stop);
    else if (stop !== undefined && stop !== place.stop) this.stack.shown.move(stop);
  }

  get entry() {
    return this.lesson.slides[this.position.index];
  }

  async slide(index) {
    while (!this.lesson.slides[index]?.packed) await new Promise((resume) => this.waiting.push(resume));
    const { packed } = this.lesson.slides[index];
    if (!this.opened.has(packed)) this.opened.set(packed, unpack(packed).then(JSON.parse));
    return this.opened.get(packed);
  }

  async stageAt({ index, stage }) {
    const slide = await this.slide(index);
    return new Stage(this.lesson.slides[index], slide, stage, {
      lesson: this.lesson,
      progress: this.projected ? null : this.progress,
      chosen: (step) => (this.projected ? this.chosen : this.progress.answers)[step],
      answer: (option) => this.answer(option),
      rested: () => this.announce(),
      slid: () => screens().moved(),
      goTo: (step) => this.go(this.route.find(step, 0)),
    });
  }

  go(position) {
    if (!position) return;
    this.show(position);
    screens().moved();
  }

  // The position changes at once, so no press is lost, however long the drawing takes.
  show(position, stop) {
    if (position.index !== this.position.index) this.hasSeenAll = false;
    this.position = position;
    const { route, entry, progress } = this;
    Object.assign(this.root.dataset, { step: entry.name, stage: position.stage });
    this.root.classList.toggle("waiting", !entry.packed);
    this.stack.root.dataset.loading = this.lesson.words.loading;
    if (!this.host.sender) progress.set("left", this.lesson.name, entry.name);
    if (!route.isAsking(position) && (!entry.exercise || this.projected))
      progress.set("done", entry.name, true);
    this.showBar();
    this.host.moved?.();
    const ahead = [route.next(position), route.back(position)];
    this.drawn = this.stack.show(position, ahead, () => {
      if (stop !== undefined && this.stack.shown.slider) this.stack.shown.move(stop);
      this.swapped();
    });
  }

  swapped() {
    const { root, scene } = this.stack.shown;
    this.root.classList.remove("waiting");
    this.buttons.explore.hidden = !(scene && this.host.open);
    const news =
      this.position.stage > this.entry.asks ? root.querySelector(".latest") : root.querySelector(".answer");
    this.said.textContent = `${root.querySelector("h1").textContent}. ${news?.textContent ?? ""}`;
    // The focus was on something that has just left, such as an option.
    if (
      document.activeElement.closest(".stage[inert]") ||
      (this.hadFocus && document.activeElement === document.body)
    )
      this.buttons.next.focus({ preventScroll: true });
    this.hadFocus = false;
    this.announce();
  }

  // For whoever follows the lecturer: a room's phones.
  announce() {
    const detail = { step: this.entry.name, reveal: this.position.stage, scene: this.stack.shown.scene };
    window.boundaryLabSlide = detail;
    window.dispatchEvent(new CustomEvent("boundary-lab-slide", { detail }));
  }

  showBar() {
    const { route, position, lesson, buttons, entry } = this;
    const { words } = lesson;
    const { main } = route;
    const count = route.isAside(position.index)
      ? words.deeper
      : `${main.indexOf(position.index) + 1}/${main.length}`;
    this.where.textContent = [lesson.title, entry.part, count].filter(Boolean).join(" · ");
    const atEnd = !route.next(position);
    const asking = route.isAsking(position);
    buttons.back.disabled = !route.back(position);
    buttons.next.disabled = atEnd && !this.host.open && this.projected;
    buttons.next.textContent = words[this.nameOfNext(atEnd, asking)];
    buttons.lab.hidden = !(entry.lab && this.host.open) || this.projected || Boolean(this.host.sender);
    buttons.presenter.hidden = !this.projected || Boolean(this.presenter);
    buttons.next.classList.toggle("primary", !asking || this.projected);
    const isOffered = !route.isAside(position.index) && position.stage === route.last(position.index);
    const deeper = isOffered ? route.asideAfter(position.index) : [];
    buttons.deeper.hidden = !deeper.length || Boolean(this.host.sender);
    buttons.deeper.title = deeper.map((index) => lesson.slides[index].heading).join("\n");
  }

  nameOfNext(atEnd, asking) {
    if (atEnd && !this.host.open) return "finish";
    if (atEnd) return this.lesson.following ? "next_lesson" : "to_practice";
    if (asking) return this.projected ? "show_answer" : "skip";
    return "next";
  }

  // All of a slide must have been on screen once, and at each reveal its picture with its result.
  hasUnseen() {
    const stage = this.stack.shown?.root;
    if (
      this.projected ||
      stage?.dataset.step !== this.entry.name ||
      Number(stage.dataset.stage) !== this.position.stage
    )
      return false;
    const last = this.hasSeenAll
      ? (stage.querySelector(".panel") ?? stage.querySelector(".picture"))
      : stage.lastElementChild;
    const bottom =
      Math.max(stage.scrollTop, this.scrolling?.stage === stage ? this.scrolling.to : 0) + stage.clientHeight;
    const end = this.hasSeenAll ? last && last.offsetTop + last.offsetHeight : stage.scrollHeight - SLACK;
    return end > bottom + SLACK ? bottom : false;
  }

  // A room is asked by the clicker and by the presenter's window. The projector's own button passes it over.
  next(byKey = false) {
    const bottom = this.hasUnseen();
    if (bottom) {
      const { root: stage } = this.stack.shown;
      this.scrolling = { stage, to: bottom - stage.clientHeight / 5 }; // a few lines stay, to read on from
      stage.scrollTo({ top: this.scrolling.to, behavior: isCalm() ? "auto" : "smooth" });
      return;
    }
    const { entry, position, projected } = this;
    if (projected && position.stage === 0 && (entry.asks || entry.exercise)) {
      if (
        byKey &&
        !window.dispatchEvent(new CustomEvent("boundary-lab-ask", { detail: entry.name, cancelable: true }))
      )
        return;
      if (this.chosen[entry.name]) this.stack.forget();
      this.chosen[entry.name] = undefined;
    }
    this.scrolling = null;
    this.hasSeenAll = !this.route.isAsking(position);
    this.go(this.route.next(position));
  }

  back() {
    this.scrolling = null;
    this.go(this.route.back(this.position));
  }

  answer(option) {
    if (this.projected) this.chosen[this.entry.name] = option;
    else this.progress.set("answers", this.entry.name, option);
    this.hadFocus = this.root.contains(document.activeElement);
    this.stack.forget();
    this.go({ ...this.position, stage: 1 });
  }

  // Only the button leads on from a lesson's end. The clicker stops there.
  leave() {
    if (!this.host.open) this.showContents();
    else if (this.lesson.following) this.host.open("learn", `lesson=${this.lesson.following}`);
    else this.host.open("practice", "");
  }

  press(event) {
    if (!this.root.isConnected) return this.remove();
    const way = wayOf(event, this.projected);
    if (!way || document.querySelector(".st-key-takes-clicker")) return; // such as a room's open question
    event.preventDefault();
    event.stopImmediatePropagation();
    this.root.querySelector("dialog")?.close();
    this[way](true);
  }

  explain(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    const term = this.stack.shown.slide.terms[link.hash.slice(1)];
    if (!term) return;
    const beside = term.beside && el("p", { lang: term.other }, el("i", {}, term.beside));
    dialog(this.root, term.name, this.lesson.words.close, beside, el("p", {}, term.meaning));
  }

  showContents() {
    const { root, lesson, route, position, progress } = this;
    const more = [
      ...(this.host.buttons?.() ?? []),
      button("print", lesson.words.print, () => this.offerPrinting()),
    ];
    showContents({ root, lesson, route, position, progress, go: (to) => this.go(to) }, more);
  }

  offerPrinting(notes) {
    offerPrinting(this, notes);
  }

  remove() {
    this.listening.abort();
    this.sizes.disconnect();
    this.stack.turn++;
    this.stack.forget();
    this.stack.shown?.remove();
    this.root.remove();
    document.querySelector(".paper")?.remove();
  }
}
