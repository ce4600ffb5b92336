// Gives each new session the visitor's settings, and wakes the page whenever its connection comes back.
// After a long absence the server has forgotten the page, and Streamlit alone would leave it looking alive.

import { holdLinksForValues } from "./held_links.mjs";
import { wipePictures } from "./pictures.mjs";
import { ignoreSecondClicks } from "./second_click.mjs";
import { changes, ITEM, read, repair, themeSharer, wipe, write } from "./storage.mjs";

const CONNECTION = "data-test-connection-state";
const SCRIPT = "data-test-script-state";
const CLOUD_PATH = "/~/+/";
const DROPPED = "Cached ForwardMsg MISS"; // the reply needs what the browser has dropped. Streamlit then gives up.

// Community Cloud shows the app in a frame of its own site, and only the outer page knows of a reload.
function reloaded() {
  const pages = window.frameElement ? [window, window.parent] : [window];
  return pages.some((page) => page.performance.getEntriesByType("navigation")[0]?.type === "reload");
}

class Restorer {
  app = document.querySelector(":--app");
  texts = read(); // this tab's settings
  seen = read(); // the storage, as this tab last knew it
  damaged = repair();
  unsaved = {}; // what the storage has refused
  behind = false; // another tab has written since this one looked
  news = null; // what other tabs have changed, until the server has been told
  editions = {}; // when another tab last changed each slot. It outlasts a session, as the page's boxes do.
  session = null;
  number = 0; // of the last save
  away = false;
  wiped = false;
  dialogs = new MutationObserver(() => this.answerDialog());

  constructor(pages) {
    window.addEventListener("boundary-lab-save", (event) => this.save(event.detail));
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key === ITEM && !newValue) this.leave();
      this.behind ||= key === ITEM;
    });
    for (const type of ["pointerdown", "keydown", "focusin"])
      window.addEventListener(type, () => this.behind && this.catchUp(), true);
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
    document.documentElement.toggleAttribute("data-cloud", location.pathname.includes(CLOUD_PATH));
    ignoreSecondClicks();
    this.holdLinks = holdLinksForValues();
  }

  receive(data, setStateValue) {
    this.post = setStateValue;
    if (data.wipe) {
      this.wiped = true;
      wipe();
      wipePictures().then(() => this.leave());
    } else this.greet();
  }

  // The page is drawn in reply to the first offer. On a slow link it would come before its style sheet.
  greet() {
    if (this.offered) return;
    if (getComputedStyle(this.app).getPropertyValue("--styled")) this.offer();
    else setTimeout(() => this.greet(), 20);
  }

  leave() {
    this.wiped = true;
    const language = new URLSearchParams(location.search).get("lang");
    location.replace(location.pathname + (language ? `?${new URLSearchParams({ lang: language })}` : ""));
  }

  // A tab that comes into use takes in the work of the others, which it would otherwise write over.
  catchUp() {
    const [stored, before] = [read(), this.seen];
    const changed = changes(before, stored);
    if (document.hidden) return;
    this.behind = false;
    if (!Object.keys(changed).length) return;
    this.seen = stored;
    this.news = { texts: { ...this.news?.texts, ...changed }, at: Date.now() };
    for (const slot of Object.keys(changed)) this.editions[slot] = `-${this.news.at}`;
    this.holdLinks();
    this.offer();
  }

  // Streamlit sends this with every request, so the first one that a new session gets has it.
  offer() {
    const { texts, news, editions, damaged } = this;
    const state = { resuming: this.session !== null, reloaded: reloaded(), unsaved: this.hasUnsaved() };
    this.post("kept", { texts, news, editions, damaged, ...state, at: Date.now() });
    this.offered = true;
  }

  hasUnsaved() {
    return Object.keys(this.unsaved).length > 0;
  }

  save({ session, number, texts, says }) {
    if (this.wiped || (session === this.session && number <= this.number)) return;
    for (const [name, text] of Object.entries(says))
      this.app.style.setProperty(`--${name}`, JSON.stringify(text));
    // Another tab's news comes back too. It is not written again: that tab may have gone on since.
    const isOurs = ([slot, text]) => slot in this.unsaved || text !== (this.seen[slot] ?? null);
    const ours = Object.fromEntries(Object.entries(changes(this.texts, texts)).filter(isOurs));
    const [changed, refusedBefore] = [{ ...this.unsaved, ...ours }, this.hasUnsaved()];
    if (Object.keys(changed).length) this.unsaved = write(changed) ? {} : changed;
    if (!this.hasUnsaved()) Object.assign(this.seen, changed);
    Object.assign(this, { session, number, texts, answered: true, news: null, damaged: false });
    if (this.hasUnsaved() !== refusedBefore) this.offer();
    this.watch();
  }

  get connected() {
    return this.app.getAttribute(CONNECTION) === "CONNECTED";
  }

  // From the loss of the connection until the page has been drawn again, it takes no input and says why.
  // A page that needs no server stays as it is.
  watch() {
    const { connected } = this;
    if (connected === this.away) {
      this.away = !connected;
      this.answered = false;
      this.reconnecting = true;
      this.offer();
    }
    if (connected && this.answered && this.app.getAttribute(SCRIPT) === "notRunning")
      this.reconnecting = false;
    const main = this.app.querySelector(":--page");
    const carriesOn = main.querySelector("[data-needs-no-server]");
    main.inert = Boolean(this.reconnecting && !carriesOn);
    this.app.toggleAttribute("data-reconnecting", main.inert);
    main.ariaDisabled = main.inert ? "true" : null;
    this.dialogs.disconnect();
    if (!connected) this.dialogs.observe(document.body, { childList: true, subtree: true });
  }

  // Streamlit's own, about the connection.
  answerDialog() {
    const dialog = document.querySelector(":--dialog");
    if (dialog?.textContent.includes(DROPPED)) {
      this.dialogs.disconnect();
      location.reload();
    } else if (this.app.querySelector("[data-needs-no-server]"))
      dialog?.querySelector("[aria-label=Close]")?.click();
  }
}

export default function ({ data, setStateValue }) {
  window.boundaryLabRestorer ??= new Restorer(data.pages);
  window.boundaryLabRestorer.receive(data, setStateValue);
}
