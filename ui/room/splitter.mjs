// A student's own wines along each of their features. Sliding shows a split's counts at once; planting sends it.
const CELLS = ["rule", "left0", "left1", "right0", "right1", "left", "right", "gain"]; // of a split, in order

export default function ({ data, parentElement, setStateValue }) {
  const root = parentElement.querySelector("div") ?? parentElement.appendChild(document.createElement("div"));
  root.report = setStateValue;
  if (root.firstChild) return;
  root.innerHTML = data.picture;
  const [strips, plant] = [root.querySelectorAll(".strip"), root.querySelector("button")];
  let before = 0;

  for (const strip of strips) {
    const [slider, piles, first] = [strip.querySelector("input"), strip.querySelector(".piles"), before];
    const choose = (stop) => {
      slider.value = stop;
      const split = data.splits[first + slider.valueAsNumber];
      for (const other of strips) other.classList.toggle("chosen", other === strip);
      strip.style.setProperty("--stop", slider.value);
      slider.ariaValueText = split[0];
      for (const [i, cell] of CELLS.entries()) {
        const isLeaf = cell === "left" || cell === "right";
        root.querySelector(`[data-says=${cell}]`).textContent = isLeaf ? data.classes[split[i]] : split[i];
      }
      plant.disabled = false;
      plant.onclick = () => root.report("planted", { split: first + slider.valueAsNumber, at: Date.now() });
    };
    slider.oninput = slider.onclick = () => choose(slider.value);
    piles.onclick = ({ clientX }) => {
      const { left, width } = piles.getBoundingClientRect();
      choose(Math.round(((clientX - left) / width) * piles.children.length) - 1);
    };
    before += piles.children.length - 1;
    if (data.chosen !== null && first <= data.chosen && data.chosen < before) choose(data.chosen - first);
  }
}
