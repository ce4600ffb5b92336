// One slide at one of its stages: a question, or its claim with its picture, control and words.

import { ARRIVED, pictureOf } from "../../host/pictures.mjs";
import { Chart } from "./charts.mjs";
import { at, button, el } from "./dom.mjs";
import { askedExercise, shownExercise } from "./exercise.mjs";
import { Slider } from "./slider.mjs";

const FITS = [1, 0.9, 0.8, 0.7, 0.62, 0.55]; // of an own slide's size. At the last its words are 13 px tall.

export class Stage {
  charts = [];
  columns = []; // each an element, and its HTML at every stop
  stop = 0;

  // `how` has the `lesson`; a reader's `progress`, or none on a projector and on paper; and what taps do.
  constructor(entry, slide, stage, how) {
    Object.assign(this, { entry, slide, how, words: how.lesson.words });
    this.root = el("article.stage", { "data-step": entry.name, "data-stage": stage });
    if (slide.own) this.root.classList.add("own", slide.own === "text" ? "written" : slide.own);
    if (entry.asks && stage === 0) this.ask();
    else this.tell(slide.stages[Math.min(stage - entry.asks, entry.reveals)], stage);
  }

  ask() {
    const { hook, question, options } = this.slide.ask;
    const buttons = options.map(({ id, label }) =>
      el("button.option", {
        type: "button",
        html: label,
        "data-option": id,
        onclick: () => this.how.answer?.(id),
      }),
    );
    this.root.classList.add("asking");
    this.root.append(
      el("h1", { html: hook }),
      el(".text", {}, el("", { html: question }), el(".options", {}, buttons)),
    );
  }

  tell(compiled, stage) {
    const { slide, how } = this;
    const view = slide.views[compiled.view];
    Object.assign(this, { view, stop: compiled.stop, moves: compiled.moves });
    const picture = [
      ...view.charts.map((chart) => this.chart(chart)),
      this.column(".drawing", view.html, { tabIndex: 0 }),
      slide.picture && this.photo(),
      slide.code && el(".drawing", { html: slide.code }),
      slide.recap.length > 0 && this.recap(),
      slide.exercises.length > 0 && this.exercise(stage),
    ].filter(Boolean);
    if (view.control) {
      this.slider = new Slider(view.control, this.stop, this.words, {
        moved: (stop) => this.moveSoon(stop),
        rested: () => how.rested?.(),
        chartOf: (key) => this.charts.find((chart) => chart.compiled.key === key)?.element,
      });
    }
    const panel = [
      this.slider?.root,
      this.column(".readout", view.readout, { "aria-live": "polite" }),
      this.column(".latest", compiled.latest),
      view.caption && el(".remark", { html: view.caption }),
    ];
    const text = [this.column(".words", view.words), this.column(".formula", view.formula, { tabIndex: 0 })];
    const part = (name, children) => children.some(Boolean) && el(name, {}, children);
    const parts = [
      slide.ask && this.verdict(),
      part(".picture", picture),
      part(".panel", panel),
      part(".text", text),
    ];
    this.root.append(el("h1", { html: slide.claim }), ...parts.filter(Boolean));
    const hasTrees = /class="(wood|tree)/.test(view.html[0]);
    const shape =
      picture.length > 1 || hasTrees
        ? "wide"
        : view.charts.length || view.html[0] || (slide.picture && slide.own !== "title")
          ? "beside"
          : picture.length && !slide.picture
            ? "below"
            : "bare";
    this.root.classList.add(shape);
  }

  column(name, values, properties = {}) {
    if (!values.some(Boolean)) return null;
    const element = el(name, { ...properties, html: at(values, this.stop) });
    if (values.length > 1) this.columns.push([element, values]);
    return element;
  }

  chart(compiled) {
    const element = el(".chart", {
      role: "img",
      "aria-label": compiled.alt,
      "data-loading": this.words.loading,
    });
    this.charts.push(new Chart(element, compiled, this.how.lesson.template));
    return el("figure", {}, this.column(".legend", compiled.legend), element);
  }

  // An exported file has the picture. In the app this browser has, or is about to be given it.
  photo() {
    const { name, alt } = this.slide.picture;
    const box = el(".photo");
    const look = async () => {
      const address = this.how.lesson.pictures?.[name] ?? (await pictureOf(name));
      if (!address) window.addEventListener(ARRIVED, look, { once: true });
      box.replaceChildren(
        address ? el("img", { src: address, alt }) : el("p.remark", {}, this.words.no_picture),
      );
      await box.firstChild.decode?.().catch(() => {});
    };
    this.loading = look();
    return box;
  }

  verdict() {
    const { options, right, answer } = this.slide.ask;
    const chosen = options.find(({ id }) => id === this.how.chosen?.(this.entry.name));
    const html = chosen?.verdict ?? answer;
    return html && el(chosen && chosen.id !== right ? ".answer.wrong" : ".answer.right", { html });
  }

  recap() {
    const link = ({ step, said }) =>
      Object.assign(
        button("recap", "", () => this.how.goTo?.(step)),
        { innerHTML: said },
      );
    return el(
      "ol.drawing.summary",
      {},
      this.slide.recap.map((line) => el("li", {}, link(line))),
    );
  }

  exercise(stage) {
    const { progress } = this.how;
    const { exercises } = this.slide;
    return progress
      ? askedExercise(this.entry.name, exercises, this.words, progress)
      : shownExercise(exercises[0], stage > 0);
  }

  // Where Explore leads from here, if anywhere.
  get scene() {
    return this.view && this.slide.page
      ? { page: this.slide.page, query: at(this.view.explore, this.stop) }
      : null;
  }

  // A finger can move faster than a chart can be drawn: only its latest place is.
  moveSoon(stop) {
    this.wanted = stop;
    this.request ??= requestAnimationFrame(() => {
      this.request = null;
      this.move(this.wanted);
      this.how.slid?.();
    });
  }

  move(stop) {
    for (const [element, values] of this.columns)
      if (values[stop] !== values[this.stop]) element.innerHTML = values[stop];
    this.stop = stop;
    if (!this.slider.held) this.slider.show(stop);
    return this.draw();
  }

  // Once it is on the page.
  draw() {
    this.fits ??= !this.slide.own || !this.root.closest(".slides") || this.fit();
    const charts = this.charts.map((chart) => chart.show(() => (this.root.isConnected ? this.stop : null)));
    return Promise.all([...charts, this.loading]);
  }

  // False if even at its smallest it is too much for a slide.
  fit() {
    const boxes = [this.root, ...this.root.querySelectorAll(".drawing, .panel")];
    return FITS.some((share) => {
      this.root.style.setProperty("--fit", share);
      return boxes.every((box) => box.scrollHeight <= box.clientHeight + 2);
    });
  }

  remove() {
    this.slider?.stop();
    for (const chart of this.charts) chart.remove();
    this.root.remove();
  }
}
