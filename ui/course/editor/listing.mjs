// The list of a deck's slides. A switch or a move shows at once, and is then reported.

import { button, el } from "../player/dom.mjs";
import { Thumbnails } from "./thumbnails.mjs";

const PATIENCE = 10_000; // milliseconds for the server to hear a report. After that, its own word holds.

class Listing {
  root = el("ol.deck-list");
  rows = []; // in their order, with `shown`. Until a report has been heard, these are ahead of the server's.
  before = []; // their names and switches, as last received or reported
  journal = []; // the changes that the server has not heard yet
  had = new Map(); // the switches of slides whose part was switched off
  items = new Map(); // their elements, by the slides' names
  parts = new Map(); // the headings' elements, by the first slide under each

  constructor(parent) {
    parent.replaceChildren(this.root);
    this.thumbnails = new Thumbnails(this.root, (looks) => this.send.trigger("want", looks));
    this.root.ondragover = (event) => this.dragOver(event);
    this.root.ondrop = (event) => event.preventDefault();
  }

  receive(data, send) {
    Object.assign(this, { data, send });
    this.journal = this.journal.filter(({ at }) => at > data.heard && Date.now() - at < PATIENCE);
    const isAhead = this.dragged || this.journal.length > 0;
    const sent = new Map(data.slides.map((row) => [row.name, row]));
    const turned = !isAhead && this.inHand !== data.inHand;
    if (!isAhead) Object.assign(this, { rows: data.slides, inHand: data.inHand });
    else this.rows = this.rows.map(({ name, shown }, i) => ({ ...(sent.get(name) ?? this.rows[i]), shown }));
    if (!isAhead) this.before = this.rows.map(({ name, shown }) => [name, shown]);
    this.root.ariaLabel = data.says.name;
    this.thumbnails.receive(data);
    this.draw();
    if (turned) this.reveal(this.items.get(this.inHand));
  }

  // Only the list scrolls, and not the page around it.
  reveal(item) {
    const top = item?.offsetTop - this.root.scrollTop;
    if (top < 0 || top + item?.offsetHeight > this.root.clientHeight)
      this.root.scrollTop += top - this.root.clientHeight / 3;
  }

  // Only what has changed, so that it undoes nothing that another tab has done.
  report() {
    const [before, wasShown] = [this.before, new Map(this.before)];
    const order = this.rows.filter(({ name }, i) => name !== before[i][0]).map(({ name }) => name);
    this.before = this.rows.map(({ name, shown }) => [name, shown]);
    const switched = Object.fromEntries(this.before.filter(([name, shown]) => shown !== wasShown.get(name)));
    const at = Math.max(Date.now(), (this.journal.at(-1)?.at ?? this.data.heard) + 1);
    this.journal.push({ at, order, switched, inHand: this.inHand });
    this.send.state("journal", [...this.journal]);
    this.draw();
  }

  // Runs of slides of one part. A lecturer's own belongs to the part before it.
  get groups() {
    const groups = [];
    for (const row of this.rows) {
      if (!groups.length || (row.part && row.part !== groups.at(-1)[0].part)) groups.push([]);
      groups.at(-1).push(row);
    }
    return groups;
  }

  // Swaps the one of `blocks` that starts with this slide with its neighbour.
  move(blocks, name, way) {
    const at = blocks.findIndex(([first]) => first.name === name);
    const isOpening = blocks[at].length > 1 && !blocks[at + way]?.[0].part; // no part goes above a title
    if (!blocks[at + way] || isOpening) return;
    [blocks[at], blocks[at + way]] = [blocks[at + way], blocks[at]];
    this.rows = blocks.flat();
    this.report();
    this.reveal(this.items.get(name));
  }

  dragOver(event) {
    const over = event.target.closest("li[data-name]");
    if (!this.dragged) return;
    event.preventDefault();
    if (!over || over.dataset.name === this.dragged) return;
    const { top, height } = over.getBoundingClientRect();
    const rest = this.rows.filter(({ name }) => name !== this.dragged);
    const at = rest.findIndex(({ name }) => name === over.dataset.name) + (event.clientY > top + height / 2);
    rest.splice(at, 0, this.row(this.dragged));
    this.rows = rest;
    this.draw();
  }

  row(name) {
    return this.rows.find((row) => row.name === name);
  }

  controls(toggle, blocks, name) {
    const box = el("input", { type: "checkbox" });
    box.onchange = () => {
      toggle(box.checked);
      this.report();
    };
    const mover = (way, sign, label) => {
      const one = button(label, sign, () => this.move(blocks(), name, way));
      return Object.assign(one, { title: this.data.says[label] });
    };
    return [el("label", {}, box), el(".movers", {}, mover(-1, "↑", "up"), mover(1, "↓", "down"))];
  }

  item(name) {
    const toggle = (on) => Object.assign(this.row(name), { shown: on });
    const [box, movers] = this.controls(toggle, () => this.rows.map((row) => [row]), name);
    const take = button("take", "", () => {
      this.inHand = name;
      this.report();
    });
    take.append(this.thumbnails.box(name), el("span.about", {}, el("span.heading"), el("small")));
    const item = el("li", { "data-name": name, draggable: true }, box, take, movers, el(".remarks"));
    item.ondragstart = (event) => {
      this.dragged = name;
      event.dataTransfer.setData("text/plain", "");
    };
    item.ondragend = () => {
      this.dragged = null;
      this.report();
    };
    return item;
  }

  // Switched on again, a part has the slides that it had, or else its main path.
  part(name) {
    const toggle = (on) => {
      for (const row of this.groups.find(([first]) => first.name === name)) {
        if (!on) this.had.set(row.name, row.shown);
        row.shown = on && (this.had.get(row.name) ?? row.isMain);
      }
    };
    const [box, movers] = this.controls(toggle, () => this.groups, name);
    return el("li.part", {}, box, el("b.heading"), movers);
  }

  draw() {
    const { says } = this.data;
    const made = (kept, name, make) => kept.get(name) ?? kept.set(name, make()).get(name);
    const label = (item, heading, on) => {
      item.querySelector(".heading").textContent = heading;
      Object.assign(item.querySelector("input"), { checked: on, ariaLabel: `${says.show}: ${heading}` });
      for (const way of ["up", "down"]) item.querySelector(`.${way}`).ariaLabel = `${says[way]}: ${heading}`;
      item.classList.toggle("off", !on);
      return item;
    };
    const slide = (row) => {
      const item = made(this.items, row.name, () => this.item(row.name));
      item.ariaCurrent = row.name === this.inHand ? "true" : null;
      const about = [row.shown && row.until, !row.isMain && says.deeper];
      item.querySelector(".about > small").textContent = about.filter(Boolean).join(" · ");
      const [remark, ...more] = row.shown ? row.remarks : [];
      item.querySelector(".remarks").innerHTML = remark
        ? remark + (more.length ? ` (+${more.length})` : "")
        : "";
      return label(item, row.heading, row.shown);
    };
    const wanted = this.groups.flatMap((rows) => {
      const [{ name, part }] = rows;
      const isOn = rows.some((row) => row.shown);
      const heading = () =>
        label(
          made(this.parts, name, () => this.part(name)),
          part,
          isOn,
        );
      return [...(part ? [heading()] : []), ...rows.map(slide)];
    });
    const focused = this.root.contains(document.activeElement) && document.activeElement;
    for (const old of [...this.root.children]) if (!wanted.includes(old)) old.remove();
    for (const [i, item] of wanted.entries())
      if (this.root.children[i] !== item) this.root.insertBefore(item, this.root.children[i] ?? null);
    if (focused) focused.focus({ preventScroll: true });
    // Until the server has turned to the slide in hand, the boxes are still another's.
    document.querySelector(".st-key-deck-slide")?.toggleAttribute("inert", this.inHand !== this.data.inHand);
  }
}

export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  if (!parentElement.listing?.root.isConnected) parentElement.listing = new Listing(parentElement);
  const send = { state: setStateValue, trigger: setTriggerValue };
  parentElement.listing.receive(JSON.parse(new TextDecoder().decode(data)), send);
}
