// The slide in hand as the projector shows it. One that Next changes is shown at its start and its end.

import { el } from "../player/dom.mjs";
import { lastStage, Miniature } from "../player/miniature.mjs";

async function show(mine, data) {
  const [entry] = data.slides;
  const stages = [...new Set([0, entry.exercise ? 1 : lastStage(entry)])];
  for (const [i, one] of mine.miniatures.entries()) one.root.hidden = i >= stages.length;
  const drawn = await Promise.all(stages.map((stage, i) => mine.miniatures[i].show(data, entry, stage)));
  if (drawn.includes(null)) return;
  const words = drawn.at(-1).root.querySelector(".words");
  const isUnseen = data.isReworded && words && !words.offsetParent;
  mine.said.replaceChildren(
    ...[
      isUnseen && el(".read", {}, el("b", {}, data.says.read), el("", { html: words.innerHTML })),
      drawn.some((stage) => !stage.fits) && el("p.too-long", { role: "status" }, data.says.too_long),
    ].filter(Boolean),
  );
}

export default function ({ data: bytes, parentElement }) {
  const data = JSON.parse(new TextDecoder().decode(bytes));
  if (!parentElement.preview?.said.isConnected) {
    const miniatures = [new Miniature(), new Miniature()];
    const said = el(".said");
    const slides = el(".both", {}, ...miniatures.map(({ root }) => root));
    parentElement.replaceChildren(el(".deck-preview", {}, slides, said));
    parentElement.preview = { miniatures, said };
  }
  const mine = parentElement.preview;
  const [{ look, packed }] = data.slides;
  if (look === mine.look || !packed) return;
  mine.look = look;
  show(mine, data);
}
