// A box of several lines reports only when it is left. In a form with this key, it also does while typed in.

const FORM = ".st-key-live-lines";
const INTERVAL = 700; // milliseconds between two reports

export default function () {
  if (window.boundaryLabLiveLines) return;
  window.boundaryLabLiveLines = true;
  const due = new Map(); // for each box, whether a letter is being composed, as Vietnamese ones are
  const report = (box) => {
    const apply = new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, ctrlKey: true, bubbles: true });
    if (!due.get(box)) box.dispatchEvent(apply);
    due.delete(box);
  };
  const typed = ({ target, isComposing }) => {
    if (!target.matches?.(`${FORM} textarea`)) return;
    if (!due.has(target)) setTimeout(() => report(target), INTERVAL);
    due.set(target, isComposing);
  };
  for (const type of ["input", "compositionend"]) window.addEventListener(type, typed, true);
}
