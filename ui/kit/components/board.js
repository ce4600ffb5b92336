// The board's gestures and its talk with the server. While a hand is down, or a report is unanswered,
// the points here are the true ones; otherwise the server's are.
const DROP_DISTANCE = 14; // pixels beyond the edge at which a dragged point is deleted
const boards = new WeakMap();

class Board {
  outbox = new Outbox();
  edits = []; // the points after each gesture that the server has not heard yet
  drag = null;
  sliding = false;

  constructor(parent) {
    this.root = document.createElement("div");
    this.root.className = "board";
    this.root.innerHTML = `
      <div class="sheet">
        <div class="pens" role="group"><span></span><button></button><button></button><p class="hint" role="status"></p></div>
        <canvas role="img"></canvas>
      </div>
      <div class="scrubber">
        <label><span class="name"></span> <b class="shown"></b><input type="range" min="0.01" max="0.99" step="0.01"></label>
        <div class="readout"></div>
      </div>`;
    parent.append(this.root);
    [this.canvas, this.slider] = [this.find("canvas"), this.find("input")];
    this.pens = [...this.root.querySelectorAll(".pens button")];
    this.picture = new Picture(this.canvas);
    this.listen();
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  listen() {
    this.canvas.onpointerdown = (event) => this.press(event);
    this.canvas.onpointermove = (event) => this.move(event);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.lift(event);
    this.canvas.oncontextmenu = (event) => event.preventDefault();
    this.pens.forEach((button, label) => (button.onclick = () => ((this.pen = label), this.report())));
    this.slider.oninput = () => {
      this.sliding = true;
      this.threshold = this.slider.valueAsNumber;
      this.repaint();
    };
    this.slider.onchange = this.slider.onpointerup = this.slider.onpointercancel = () => {
      if (!this.sliding) return;
      this.sliding = false;
      this.report();
    };
    this.onKey = (event) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      if (event.target.matches("textarea, input:not([type=range])")) return;
      document.querySelector(`.st-key-${key === "y" || event.shiftKey ? "redo" : "undo"} button`)?.click();
    };
    document.addEventListener("keydown", this.onKey);
    this.resizes = new ResizeObserver(() => (this.picture.measure(this.data), this.paint()));
    this.resizes.observe(this.canvas);
  }

  close() {
    this.outbox.close();
    this.resizes.disconnect();
    document.removeEventListener("keydown", this.onKey);
  }

  get ahead() {
    return this.drag !== null || this.sliding || !this.outbox.settled;
  }

  receive(data, setStateValue) {
    this.data = data;
    this.outbox.hear(data.heard, setStateValue);
    this.edits = this.edits.filter((edit) => edit.serial > data.heard);
    if (!this.ahead) {
      ({ points: this.points, threshold: this.threshold, pen: this.pen, fit: this.fit } = data);
      this.fittedTo = this.points;
    }
    this.find(".readout").innerHTML = data.readout;
    this.find(".name").textContent = data.words.threshold;
    this.find(".pens span").textContent = data.words.pen;
    this.find(".pens").ariaLabel = data.words.pen;
    this.canvas.ariaLabel = data.words.alt;
    this.pens.forEach((button, label) => {
      button.textContent = data.classes[label];
      button.style.setProperty("--class", data.colours.classes[label]);
    });
    const likePython = { roundingMode: "halfEven", signDisplay: "negative" };
    const format = (options) => new Intl.NumberFormat(data.language, { ...likePython, ...options }).format;
    const fixed = (digits, more) => format({ minimumFractionDigits: digits, maximumFractionDigits: digits, ...more });
    this.formats = { plain: format(), weight: fixed(4), loss: fixed(5), share: fixed(1, { style: "percent" }) };
    this.picture.measure(data);
    this.paint();
  }

  position(event) {
    const box = this.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  // The index of the nearest point within reach, or -1.
  pointAt(event) {
    const [x, y] = this.position(event);
    let [best, reach] = [-1, this.picture.em * (event.pointerType === "touch" ? 1.2 : 0.7)];
    this.points.forEach((point, i) => {
      const [px, py] = this.picture.toScreen(point);
      const distance = Math.hypot(px - x, py - y);
      if (distance <= reach) [best, reach] = [i, distance];
    });
    return best;
  }

  press(event) {
    if (this.drag) return;
    const from = this.position(event);
    const before = this.points;
    let index = this.pointAt(event);
    if (event.button === 2 && index >= 0) {
      this.points = before.filter((_, i) => i !== index);
      return this.report(true);
    }
    if (event.button !== 0 || (index < 0 && this.picture.outside(from))) return;
    this.full = index < 0 && before.length >= this.data.most;
    if (this.full) return this.repaint();
    if (index < 0) {
      index = before.length;
      this.points = [...before, [...this.picture.toData(from), this.pen]];
    }
    this.drag = { pointer: event.pointerId, index, from, before, start: this.points, moved: false, off: false };
    this.canvas.setPointerCapture(event.pointerId);
    this.repaint();
  }

  move(event) {
    const drag = this.drag;
    if (!drag) return (this.canvas.style.cursor = this.pointAt(event) < 0 ? "crosshair" : "grab");
    if (event.pointerId !== drag.pointer) return;
    const [x, y] = this.position(event);
    const [dx, dy] = [x - drag.from[0], y - drag.from[1]];
    drag.moved ||= Math.hypot(dx, dy) > 3; // a shaky click moves nothing
    if (!drag.moved) return;
    const point = drag.start[drag.index];
    const [px, py] = this.picture.toScreen(point);
    drag.off = this.picture.outside([x, y]) > DROP_DISTANCE;
    const moved = drag.off ? [] : [[...this.picture.toData([px + dx, py + dy]), point[2]]];
    this.points = [...drag.start.slice(0, drag.index), ...moved, ...drag.start.slice(drag.index + 1)];
    this.repaint();
  }

  lift(event) {
    if (event.pointerId !== this.drag?.pointer) return;
    const changed = this.points !== this.drag.before;
    this.drag = null;
    this.report(changed);
  }

  report(edited = false) {
    this.outbox.send((serial) => {
      if (edited) this.edits.push({ serial, points: this.points });
      return { edits: this.edits, threshold: this.threshold, pen: this.pen };
    });
    this.repaint();
  }

  repaint() {
    this.request ??= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.request);
    this.request = null;
    const { points, threshold, data, drag } = this;
    if (this.fittedTo !== points && data.descent) {
      this.fit = descend(points, data.descent);
      this.fittedTo = points;
    }
    const scored = this.fittedTo === points; // other models are refitted on release, by the server
    this.picture.draw({ points, fit: this.fit, threshold, scored, held: drag?.off ? -1 : drag?.index });
    if (this.ahead && scored) this.preview();

    this.root.classList.toggle("waiting", !scored);
    this.root.classList.toggle("ahead", this.ahead);
    this.root.classList.toggle("dropping", Boolean(drag?.off));
    const full = this.full && points.length >= data.most;
    this.write(this.find(".hint"), full ? data.words.full : drag?.off ? data.words.bin : data.words.hint);
    this.find(".hint").classList.toggle("urgent", Boolean(full || drag?.off));
    this.pens.forEach((button, label) => (button.ariaPressed = label === this.pen));
    this.slider.value = threshold;
    this.slider.style.setProperty("--filled", `${100 * threshold}%`);
    this.write(this.find(".shown"), (this.slider.ariaValueText = this.formats.plain(threshold)));
  }

  // Rewrite the numbers in the server's readout.
  preview() {
    const { counts, metrics } = tally(this.points, this.fit.scores, this.threshold);
    const { w1, w2, b, loss } = this.fit;
    const groups = { plain: counts, share: metrics, ...(this.data.descent && { weight: { w1, w2, b }, loss: { loss } }) };
    for (const [format, numbers] of Object.entries(groups)) {
      for (const [name, value] of Object.entries(numbers)) {
        const text = value === null ? this.data.words.undefined : this.formats[format](value);
        this.write(this.find(`[data-live="${name}"]`), text);
      }
    }
  }

  write(element, text) {
    if (element && element.textContent !== text) element.textContent = text;
  }
}

export default function ({ data, parentElement, setStateValue }) {
  if (!boards.has(parentElement)) boards.set(parentElement, new Board(parentElement));
  const board = (parentElement.querySelector(".board").board = boards.get(parentElement)); // tests look here
  board.receive(data, setStateValue);
  return () => board.close();
}
