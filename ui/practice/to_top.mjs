// On a phone the button that brings a new question stands far below that question's first line.

export default function ({ data, parentElement }) {
  const before = parentElement.dataset.showing;
  parentElement.dataset.showing = data.showing;
  if (before !== undefined && before !== data.showing) parentElement.closest(":--main").scrollTo(0, 0);
}
