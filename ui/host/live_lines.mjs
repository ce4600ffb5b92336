// A box of several lines reports only when it is left. In a form with this key, it also does at each pause.

const FORM = ".st-key-live-lines";
const PAUSE = 400; // milliseconds

export default function () {
  if (window.boundaryLabLiveLines) return;
  window.boundaryLabLiveLines = true;
  let timer = null;
  const typed = ({ target, isComposing }) => {
    if (!target.matches?.(`${FORM} textarea`)) return;
    clearTimeout(timer);
    const apply = new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, ctrlKey: true, bubbles: true });
    if (!isComposing) timer = setTimeout(() => target.dispatchEvent(apply), PAUSE);
  };
  for (const type of ["input", "compositionend"]) window.addEventListener(type, typed, true);
}
