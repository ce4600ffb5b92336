// Opens a term's definition where it is read, and starts each new step at its top.
const card = document.createElement("dialog");
card.className = "term-card";
card.innerHTML = "<h2><b></b> <i></i></h2><p></p><button></button>";
card.onclick = () => card.close();

export default function ({ data }) {
  const main = document.querySelector("[data-testid=stMain]");
  if (main.dataset.step !== data.step) main.scrollTo(0, 0);
  main.dataset.step = data.step;
  main.onclick = (event) => {
    const term = data.terms[event.target.closest("a[href^='#']")?.hash.slice(1)];
    if (!term) return;
    event.preventDefault();
    const words = { b: term.name, i: term.beside, p: term.meaning, button: data.close };
    for (const [tag, text] of Object.entries(words)) card.querySelector(tag).textContent = text;
    card.querySelector("i").lang = term.other;
    card.ariaLabel = term.name;
    main.append(card);
    card.showModal();
  };
}
