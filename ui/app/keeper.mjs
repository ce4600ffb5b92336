// Gives each new session the visitor's settings, and wakes the page whenever its connection comes back.
// After a long absence the server has forgotten the page, and Streamlit alone would leave it looking alive.
import { ITEM, read, themeSharer, wipe, write } from "./storage.mjs";

const CONNECTION = "data-test-connection-state";

class Keeper {
  app = document.querySelector("[data-testid=stApp]");
  texts = read(); // this tab's settings
  session = null;
  number = 0; // of the last save
  away = false;
  wiped = false;

  constructor(pages) {
    window.addEventListener("boundary-lab-save", (event) => this.save(event.detail));
    window.addEventListener("storage", ({ key, newValue }) => key === ITEM && !newValue && this.leave());
    new MutationObserver(() => this.watch()).observe(this.app, { attributeFilter: [CONNECTION] });
    // A dead connection shows only when something is sent over it.
    window.addEventListener("online", () => this.offer());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.hiddenAt = Date.now();
      else if (Date.now() - this.hiddenAt > 60_000) this.offer();
    });
    const shareTheme = themeSharer(pages);
    for (const type of ["click", "keyup"]) window.addEventListener(type, () => setTimeout(shareTheme), true);
    shareTheme();
  }

  receive(data, setStateValue) {
    this.post = setStateValue;
    this.app.style.setProperty("--reconnecting", JSON.stringify(data.wait));
    if (data.wipe) {
      wipe();
      this.leave();
    } else if (!this.offered) this.offer();
  }

  leave() {
    this.wiped = true;
    const language = new URLSearchParams(location.search).get("lang");
    location.replace(location.pathname + (language ? `?${new URLSearchParams({ lang: language })}` : ""));
  }

  // Streamlit sends this with every request, so the first one that a new session gets has it.
  offer() {
    this.post("kept", { texts: this.texts, resuming: this.session !== null, at: Date.now() });
    this.offered = true;
  }

  save({ session, number, texts }) {
    if (this.wiped || (session === this.session && number <= this.number)) return;
    write(this.texts, texts);
    Object.assign(this, { session, number, texts, answered: true });
    this.watch();
  }

  // From the loss of the connection until the page has been drawn again, it takes no input and says why.
  watch() {
    const connected = this.app.getAttribute(CONNECTION) === "CONNECTED";
    if (connected === this.away) {
      this.away = !connected;
      this.answered = false;
      this.waking = true;
      this.offer();
    }
    if (connected && this.answered) this.waking = false;
    const main = this.app.querySelector("[data-testid=stMainBlockContainer]");
    main.inert = Boolean(this.waking);
    main.ariaDisabled = this.waking ? "true" : null;
  }
}

export default function ({ data, setStateValue }) {
  window.boundaryLabKeeper ??= new Keeper(data.pages);
  window.boundaryLabKeeper.receive(data, setStateValue);
}
