// Stretches the painting canvas over the board, and takes away its own toolbar, whose Undo and bin know
// nothing of points. It lives in a shadow tree, which the page's style sheets do not reach.
const STYLE = `
  .dc-toolbar, .dc-background-canvas { display: none !important; }
  .dc-root, .dc-scroll, .dc-container, .canvas-container, canvas {
    position: absolute !important; inset: 0; width: 100% !important; height: 100% !important;
    overflow: hidden !important; outline: none !important;
  }`;

export default function dress({ parentElement }) {
  const host = document.querySelector(".st-key-paint [data-testid=stBidiComponentIsolated]");
  if (!host?.shadowRoot) {
    if (parentElement.isConnected) requestAnimationFrame(() => dress({ parentElement }));
  } else if (!host.dataset.dressed) {
    host.shadowRoot.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
    host.dataset.dressed = "true";
  }
}
