// The shared board. On a phone it takes a point of each class, by a tap, a drag or the arrow keys.
const SIDE = 10;
const ARROWS = { ArrowLeft: [-0.5, 0], ArrowRight: [0.5, 0], ArrowUp: [0, 0.5], ArrowDown: [0, -0.5] };
const onBoard = (value) => Math.round(Math.min(SIDE, Math.max(0, value)) * 100) / 100;

export default function ({ data, parentElement, setStateValue }) {
  const root = parentElement.querySelector("div") ?? parentElement.appendChild(document.createElement("div"));
  root.report = setStateValue;
  if (root.picture === data.picture) return;
  root.innerHTML = root.picture = data.picture;
  if (data.mine) takePoints(root, data.mine);
}

function takePoints(root, before) {
  const svg = root.querySelector("svg");
  const [pens, marks] = [root.querySelectorAll("button"), root.querySelectorAll(".mine")];
  const placed = {}; // on this page. It is sent whole, so two quick taps cannot overtake each other.
  const at = (label) => placed[label] ?? before[label];
  let pen = at(0) && !at(1) ? 1 : 0;

  const draw = () => {
    for (const [label, mark] of marks.entries()) {
      pens[label]?.setAttribute("aria-pressed", label === pen);
      if (!at(label)) continue;
      mark.setAttribute("transform", `translate(${at(label)[0]} ${SIDE - at(label)[1]})`);
      mark.removeAttribute("visibility");
    }
  };
  const put = (x, y) => {
    placed[pen] = [onBoard(x), onBoard(y)];
    draw();
  };
  const follow = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
    put(x, SIDE - y);
  };
  const send = () => root.report("placed", { ...placed });

  draw();
  if (!pens.length) return;
  for (const [label, button] of pens.entries()) {
    button.onclick = () => {
      pen = label;
      draw();
    };
  }
  svg.onpointerdown = (event) => {
    svg.setPointerCapture(event.pointerId);
    follow(event);
  };
  svg.onpointermove = (event) => svg.hasPointerCapture(event.pointerId) && follow(event);
  svg.onlostpointercapture = () => {
    send();
    if (!at(1 - pen)) pen = 1 - pen;
    draw();
  };
  svg.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [x, y] = at(pen) ?? [SIDE / 2, SIDE / 2];
    put(x + ARROWS[event.key][0], y + ARROWS[event.key][1]);
    clearTimeout(root.resting);
    root.resting = setTimeout(send, 400);
  };
}
