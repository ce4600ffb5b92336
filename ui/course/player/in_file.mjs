// The player in an exported page: from disk, from any host, or inside a learning platform.

import { button, el } from "./dom.mjs";
import { Player } from "./player.mjs";
import { Progress } from "./progress.mjs";
import { findPlatform, inPlatform } from "./scorm.mjs";
import { screens } from "./screens.mjs";
import { inBrowser, writeAddress } from "./stored.mjs";
import { unpack } from "./unpack.mjs";

const lesson = JSON.parse(document.getElementById("the-lesson").textContent);
const { words } = lesson;
const query = new URLSearchParams(location.search);
const platform = findPlatform();
const store = platform ? inPlatform(platform, lesson) : inBrowser;
const progress = new Progress(store);
let player;

const address = () => player && !platform && writeAddress(player, { projector: Number(player.projector) });
const project = () => player.project(!player.projector);

function open(page, settings) {
  const next = new URLSearchParams(settings).get("lesson");
  const lent = page === "practice" ? "" : "&from=learn";
  location.href =
    page === "learn"
      ? `${next}-${lesson.language}.html`
      : `../${page}?${settings}&lang=${lesson.language}${lent}`;
}

const host = {
  progress,
  hasNotes: lesson.slides.some((slide) => slide.notes),
  moved: address,
  open: lesson.served && !screens().isPresenter && open,
  buttons: () =>
    [
      innerWidth >= 700 && button("project", player.projector ? words.read : words.present, project),
      lesson.served && el("a.button", { href: location.pathname, download: "" }, words.save),
    ].filter(Boolean),
};
const start = {
  step: query.get("step"),
  reveal: Number(query.get("reveal")) || 0,
  projector: query.get("projector") === "1",
};
player = new Player(document.body, lesson, host, start);
progress.isKept = !Object.keys(progress.unsaved).length;
window.boundaryLabPlayer = player;
document.querySelector(".plain").remove();
address();

if (document.readyState === "loading")
  await new Promise((resume) => document.addEventListener("DOMContentLoaded", resume));
document.head.append(el("script", { text: await unpack(document.getElementById("the-plotly").textContent) }));
