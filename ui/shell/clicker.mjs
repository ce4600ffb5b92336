// A presenter's clicker sends PageDown and PageUp, or arrows. They press the page's Next and Back buttons:
// those whose key ends in `-next` and `-back`. A control that needs the arrows keeps them.
import { screens } from "../course/player/screens.mjs";

const ARROWS = { ArrowRight: "next", ArrowDown: "next", ArrowLeft: "back", ArrowUp: "back" };
const PAGING = { PageDown: "next", PageUp: "back" };
const NEEDS_ARROWS = `input:not([type=checkbox], [type=radio], [readonly], [role=combobox][aria-expanded=false]),
  textarea, [role=slider], [role=listbox], [role=menu], :--grid`;

function press(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!document.querySelector(".st-key-clicker")) return; // the projector view has been left
  const way = PAGING[event.key] ?? (event.target.closest?.(NEEDS_ARROWS) ? null : ARROWS[event.key]);
  if (!way || document.querySelector(":--dialog")) return;
  const buttons = [`[class*="st-key-"][class*="-${way} "] button`, ".st-key-origin a"]
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .filter((button) => !button.disabled);
  if (!document.querySelector(`[class*="st-key-"][class*="-${way} "], .st-key-origin`)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.querySelector("dialog[open]")?.close();
  buttons[0]?.click();
}

export default function () {
  if (window.boundaryLabClicker) return;
  window.boundaryLabClicker = true;
  screens().greet();
  window.addEventListener("keydown", press, true);
  window.focus(); // in a frame, keys would go to the page around it until somebody clicks
}
