// The course's player stores its progress without the server, which may not have heard the last of it.
// What it lacks is handed over as another tab's work would be.

import { read } from "../../host/storage.mjs";

export default function ({ data: { slot } }) {
  const restorer = window.boundaryLabRestorer;
  const stored = read()[slot];
  if (!stored || stored === restorer.texts[slot] || restorer.hasUnsaved()) return;
  restorer.seen[slot] = restorer.texts[slot];
  restorer.catchUp();
}
