// A place in another page's panel, which `board.mjs` fills with its slider and its numbers.
export default function ({ parentElement }) {
  if (!parentElement.querySelector(".dock")) {
    parentElement.append(Object.assign(document.createElement("div"), { className: "dock" }));
  }
  window.dispatchEvent(new Event("boundary-lab-dock"));
}
