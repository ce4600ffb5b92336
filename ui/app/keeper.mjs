// Gives each new session the visitor's settings, and wakes the page whenever its connection comes back.
// After a long absence the server has forgotten the page, and Streamlit alone would leave it looking alive.
import { quickenCharts } from "../kit/components/quick_charts.mjs";
import { changes, ITEM, read, themeSharer, wipe, write } from "./storage.mjs";

const CONNECTION = "data-test-connection-state";
const SCRIPT = "data-test-script-state";

class Keeper {
  app = document.querySelector("[data-testid=stApp]");
  texts = read(); // this tab's settings
  seen = read(); // the storage, as this tab last knew it
  news = null; // what other tabs have changed, until the server has been told
  session = null;
  number = 0; // of the last save
  away = false;
  wiped = false;

  constructor(pages) {
    window.addEventListener("boundary-lab-save", (event) => this.save(event.detail));
    window.addEventListener("storage", ({ key, newValue }) => key === ITEM && !newValue && this.leave());
    new MutationObserver(() => this.watch()).observe(this.app, { attributeFilter: [CONNECTION, SCRIPT] });
    // A dead connection shows only when something is sent over it.
    window.addEventListener("online", () => this.offer());
    window.addEventListener("focus", () => this.catchUp());
    document.addEventListener("visibilitychange", () => {
      this.catchUp();
      if (document.hidden) this.hiddenAt = Date.now();
      else if (Date.now() - this.hiddenAt > 60_000) this.offer();
    });
    const shareTheme = themeSharer(pages);
    for (const type of ["click", "keyup"]) window.addEventListener(type, () => setTimeout(shareTheme), true);
    shareTheme();
    quickenCharts(); // here, because no page is drawn before this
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

  // A tab that comes to the front takes in the work of the others, which it would otherwise write over.
  catchUp() {
    const [stored, before] = [read(), this.seen];
    const changed = changes(before, stored);
    if (document.hidden || !Object.keys(changed).length) return;
    this.seen = stored;
    this.news = { texts: { ...this.news?.texts, ...changed }, at: Date.now() };
    this.offer();
  }

  // Streamlit sends this with every request, so the first one that a new session gets has it.
  offer() {
    const resuming = this.session !== null;
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    this.post("kept", { texts: this.texts, news: this.news, resuming, reloaded, at: Date.now() });
    this.offered = true;
  }

  save({ session, number, texts }) {
    if (this.wiped || (session === this.session && number <= this.number)) return;
    const changed = changes(this.texts, texts);
    write(changed);
    Object.assign(this.seen, changed);
    Object.assign(this, { session, number, texts, answered: true, news: null });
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
    if (connected && this.answered && this.app.getAttribute(SCRIPT) === "notRunning") this.waking = false;
    const main = this.app.querySelector("[data-testid=stMainBlockContainer]");
    main.inert = Boolean(this.waking);
    this.app.toggleAttribute("data-waking", main.inert);
    main.ariaDisabled = this.waking ? "true" : null;
  }
}

export default function ({ data, setStateValue }) {
  window.boundaryLabKeeper ??= new Keeper(data.pages);
  window.boundaryLabKeeper.receive(data, setStateValue);
}
