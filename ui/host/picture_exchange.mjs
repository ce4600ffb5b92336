// Keeps the pictures that the server gives, hands over those that it needs, and says which are here.

import { dropUnused, keepPicture, pictureOf } from "./pictures.mjs";

async function exchange(mine, { give, need, used }, send) {
  for (const [name, address] of Object.entries(give)) {
    if (!mine.has.has(name) && !(await keepPicture(name, address))) mine.refused.add(name);
    mine.has.add(name);
  }
  for (const name of used) if (!mine.has.has(name) && (await pictureOf(name))) mine.has.add(name);
  mine.tidied ??= dropUnused(used);
  const report = {
    has: [...mine.has],
    lacking: used.filter((name) => !mine.has.has(name)),
    refused: used.some((name) => mine.refused.has(name)),
  };
  const isNews = JSON.stringify(report) !== mine.told;
  if ((isNews && used.length) || Object.keys(give).length) send.state("report", report);
  mine.told = JSON.stringify(report);
  const here = need.filter((name) => mine.has.has(name));
  const found = await Promise.all(here.map(async (name) => [name, await pictureOf(name)]));
  if (found.length) send.trigger("found", Object.fromEntries(found));
}

export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  parentElement.pictures ??= { has: new Set(), refused: new Set(), queue: Promise.resolve() };
  const mine = parentElement.pictures;
  const send = { state: setStateValue, trigger: setTriggerValue };
  mine.queue = mine.queue.then(() => exchange(mine, JSON.parse(new TextDecoder().decode(data)), send));
}
