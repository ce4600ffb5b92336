// A button that prints the page.
export default function ({ data, parentElement }) {
  const button = parentElement.querySelector("button") ?? document.createElement("button");
  button.className = "printer";
  button.textContent = data;
  button.onclick = () => window.print();
  parentElement.append(button);
}
