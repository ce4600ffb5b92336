// Keeps the projector's window and the presenter's in step, with no server, and blanks the projector.
// Each tells the other of every move. Of two states the later holds, so either window can be reloaded.

const CHANNEL = "boundary-lab-screens";
const BLANKING = ["b", "B", "."]; // a clicker's own button sends one of these
const MOVING = ["PageDown", "PageUp", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"];

const role = new URLSearchParams(location.search).get("presenter") === "1" ? "presenter" : "projector";

// What this window remembers through a reload. A browser may refuse even that.
export function remembered(name, value) {
  try {
    const key = `boundary-lab-${role}-${name}`;
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

const placeOf = ({ edition, step, stage }) => `${edition} ${step} ${stage}`;

class Screens extends EventTarget {
  isPresenter = role === "presenter";
  channel = new BroadcastChannel(CHANNEL);
  state = remembered("state") ?? { at: 0 }; // and the player's `place`, and whether the screen is `blank`
  stood = remembered("stood"); // where this window's player last stood
  hasPartner = false;
  player = null;

  constructor() {
    super();
    this.channel.onmessage = ({ data }) => data.role !== role && this.isOn && this.hear(data);
    window.addEventListener("keydown", (event) => this.press(event), true);
    window.addEventListener(
      "click",
      ({ target }) => target === document.documentElement && this.blank(false),
    );
    window.addEventListener("pagehide", () => this.send("bye"));
  }

  // On a slide, or on another page in the projector view.
  get isOn() {
    return this.isPlaying || Boolean(document.querySelector(".st-key-clicker"));
  }

  get isPlaying() {
    return Boolean(this.player?.root.isConnected && this.player.projected);
  }

  send(kind) {
    this.channel.postMessage({ kind, role, state: this.state, address: location.search });
  }

  // A player has started, or has other slides. Unless it stands where it stood, somebody has put it there.
  attach(player) {
    this.player = player;
    const { place } = player;
    const isNew = this.state.edition !== place.edition;
    if (this.isPresenter && isNew) this.keep({ ...place, at: 0 });
    else if (isNew || this.stood !== placeOf(place)) this.moved();
    else this.follow();
    this.greet();
  }

  greet() {
    this.show();
    this.send("hello");
  }

  moved() {
    if (!this.isPlaying || this.isFollowing) return;
    this.stood = remembered("stood", placeOf(this.player.place)) ?? placeOf(this.player.place);
    this.change(this.player.place);
  }

  blank(blank) {
    if (blank !== Boolean(this.state.blank)) this.change({ blank });
  }

  change(news) {
    this.keep({ ...this.state, ...news, at: Math.max(Date.now(), this.state.at + 1) });
    this.send("state");
  }

  keep(state) {
    this.state = state;
    remembered("state", state);
    this.show();
  }

  hear({ kind, state, address }) {
    this.hasPartner = kind !== "bye";
    if (kind === "hello") this.send("state");
    const before = this.state;
    if (state.edition !== before.edition) {
      if (this.isPresenter && state.edition && this.hasPartner)
        this.player?.host.reopen?.(address, state.edition);
    } else if (state.at > before.at) {
      this.keep(state);
      if (this.isPlaying) this.follow();
      else if (placeOf(state) !== placeOf(before)) document.querySelector(".st-key-origin a")?.click();
    }
    this.show();
  }

  follow() {
    this.isFollowing = true;
    this.player.follow(this.state);
    this.isFollowing = false;
    this.stood = remembered("stood", placeOf(this.state)) ?? placeOf(this.state);
  }

  show() {
    const { dataset } = document.documentElement;
    const flags = { blank: this.state.blank, presented: this.hasPartner };
    for (const [name, on] of Object.entries(flags)) {
      if (on && !this.isPresenter) dataset[name] = "";
      else delete dataset[name];
    }
    this.dispatchEvent(new Event("change"));
  }

  // While the screen is blank, a press of the clicker only brings it back.
  press(event) {
    if (!this.isOn || event.altKey || event.ctrlKey || event.metaKey) return;
    const isTyping = event.target.closest?.(
      "textarea, input:not([type=range], [type=checkbox], [type=radio])",
    );
    const toggles = BLANKING.includes(event.key) && !isTyping;
    if (!toggles && !(this.state.blank && [...MOVING, "Escape"].includes(event.key))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.blank(!this.state.blank);
  }
}

// There is one in a window. Call it before listening to the clicker's keys, so that it hears them first.
export function screens() {
  window.boundaryLabScreens ??= new Screens();
  return window.boundaryLabScreens;
}
