// The way through a lesson. A position is `{ index, stage }`, where `stage` counts the presses within a slide.

export class Route {
  // On a projector a question is asked whatever was once answered, and an exercise's solution is a reveal.
  constructor(slides, projected, answered) {
    Object.assign(this, { slides, projected, answered });
  }

  // Next and Back pass over such a slide, unless they start from one.
  isAside(index) {
    return this.slides[index].deeper;
  }

  get main() {
    return [...this.slides.keys()].filter((index) => !this.isAside(index));
  }

  // The deeper slides that stand between this one and the next on the way.
  asideAfter(index) {
    const end = this.main.find((other) => other > index) ?? this.slides.length;
    return [...this.slides.keys()].slice(index + 1, end);
  }

  first(index) {
    const slide = this.slides[index];
    return Number(slide.asks && !this.projected && this.answered(slide.name));
  }

  last(index) {
    const slide = this.slides[index];
    return slide.reveals + Number(slide.asks || (slide.exercise && this.projected));
  }

  at(index, stage = 0) {
    return { index, stage: Math.min(Math.max(stage, this.first(index)), this.last(index)) };
  }

  find(name, stage) {
    const index = this.slides.findIndex((slide) => slide.name === name);
    return index < 0 ? this.at(this.main[0] ?? 0) : this.at(index, stage);
  }

  isAsking({ index, stage }) {
    return this.slides[index].asks && stage === 0;
  }

  neighbour(index, way) {
    for (let other = index + way; this.slides[other]; other += way)
      if (!this.isAside(other) || this.isAside(index)) return other;
    return null;
  }

  // Null at the lesson's end. A reader who skips a question sees nothing of its answer.
  next(here) {
    const { index, stage } = here;
    if (stage < this.last(index) && (this.projected || !this.isAsking(here)))
      return { index, stage: stage + 1 };
    const after = this.neighbour(index, 1);
    return after === null ? null : this.at(after);
  }

  back({ index, stage }) {
    if (stage > this.first(index)) return { index, stage: stage - 1 };
    const before = this.neighbour(index, -1);
    if (before === null) return null;
    const unanswered = this.slides[before].asks && !this.first(before) && !this.projected;
    return this.at(before, unanswered ? 0 : this.last(before));
  }
}
