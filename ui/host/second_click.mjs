// A double click is one press. Its second half would land on whichever button has taken the first one's place.
// Back, Next, Undo and Redo are pressed in quick runs on purpose, so there every click counts.
const BUTTON = ":--button, :--submit, :--page-link";
const STEPS = /-(next|back|undo|redo)$/;
const DOUBLE_CLICK = { milliseconds: 500, pixels: 5 }; // the usual setting of a desktop

const keyOf = (button) =>
  [...button.closest(":--element").classList].find((name) => name.startsWith("st-key-")) ?? "";

export function ignoreSecondClicks() {
  let last = null;
  const listen = (event) => {
    const button = event.target.closest?.(BUTTON);
    if (!button || event.detail === 0) return; // a key or a clicker has pressed it
    const click = { key: keyOf(button), at: event.timeStamp, x: event.clientX, y: event.clientY };
    const second =
      last !== null &&
      click.at - last.at < DOUBLE_CLICK.milliseconds &&
      Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_CLICK.pixels;
    if (second && !(click.key === last.key && STEPS.test(click.key))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = click;
  };
  window.addEventListener("click", listen, true);
}
