// Enter in an answer box presses the primary button of the same group of boxes.

export default function ({ parentElement }) {
  const group = parentElement.closest('[class*="st-key-boxes-"]');
  const press = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[type=text]")) return;
    // The box sends its text on this same key, and must be first.
    setTimeout(() => group.querySelector('button[kind="primary"]')?.click(), 50);
  };
  group.addEventListener("keydown", press);
  return () => group.removeEventListener("keydown", press);
}
