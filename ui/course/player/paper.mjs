// The lesson on paper, or as a PDF, through the browser's own printing.

import { button, dialog, el, fill } from "./dom.mjs";
import { Stage } from "./stage.mjs";

const PAGES = {
  slides: "size: 960px 540px; margin: 0",
  notes: "size: 960px 720px; margin: 0",
  handout: "size: A4; margin: 14mm",
};

// A question's answer is its claim and its picture, so without answers those are left out.
function stagesOf(entry, { answers, slides }) {
  if (entry.asks) return answers ? [0, 1 + entry.reveals] : [0];
  return entry.exercise ? [...(slides || !answers ? [0] : []), ...(answers ? [1] : [])] : [entry.reveals];
}

export async function layOut(player, indexes, options) {
  const { lesson } = player;
  document.querySelector(".paper")?.remove();
  const page = options.slides ? (options.notes ? "notes" : "slides") : "handout";
  const paper = el(
    `.paper.lesson-look.${page}`,
    { lang: lesson.language },
    el("style", {}, `@page { ${PAGES[page]} }`),
  );
  paper.classList.toggle("slides", options.slides);
  if (!options.slides) paper.append(el("h1", {}, lesson.title));
  document.body.append(paper);
  let minute = 0;
  for (const index of indexes) {
    const slide = await player.slide(index);
    const entry = player.lesson.slides[index];
    for (const [i, number] of stagesOf(entry, options).entries()) {
      const stage = new Stage(entry, slide, number, { lesson });
      const clock = el("b", {}, fill(lesson.words.minute, { minute: Math.floor(minute) }));
      const notes = options.notes && i === 0 && el("aside", {}, clock, el("", { html: entry.notes }));
      paper.append(el("section", {}, stage.root, notes));
      await stage.draw();
    }
    minute += entry.minutes;
  }
  return paper;
}

export function offerPrinting(player, notes = false) {
  const { words, slides } = player.lesson;
  const option = (type, name, value, checked) =>
    el("label", {}, el("input", { type, name, value, checked }), words[value]);
  const form = el(
    "form",
    {},
    el(
      "fieldset",
      {},
      option("radio", "shape", "as_handout", true),
      option("radio", "shape", "as_slides", false),
    ),
    player.hasNotes && option("checkbox", "notes", "with_notes", notes),
    option("checkbox", "answers", "with_answers", true),
    slides.some((slide) => slide.deeper) && option("checkbox", "deeper", "with_deeper", false),
  );
  const print = button("primary", words.print_now, async () => {
    const chosen = Object.fromEntries(new FormData(form));
    const indexes = [...slides.keys()].filter((i) => chosen.deeper || !slides[i].deeper);
    Object.assign(print, { disabled: true, textContent: words.preparing });
    const options = {
      slides: chosen.shape === "as_slides",
      notes: "notes" in chosen,
      answers: "answers" in chosen,
    };
    await layOut(player, indexes, options); // it stays, since a phone may print long after it was asked to
    box.close();
    window.print();
  });
  const box = dialog(
    player.root,
    words.print,
    words.close,
    form,
    el("p.remark", {}, words.print_about),
    print,
  );
}
