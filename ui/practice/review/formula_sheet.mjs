// Shows a formula sheet, and prints it. `st.html` would strip its MathML.

export default function ({ data, parentElement }) {
  parentElement.querySelector(".formula-sheet")?.remove();
  parentElement.insertAdjacentHTML("beforeend", data.html);
  parentElement.querySelector(".formula-sheet button").onclick = () => window.print();
}
