// The player on the page `learn`. Like a text box, it tells the server where it stands only when it is left.

import { button } from "./dom.mjs";
import { Player } from "./player.mjs";
import { Progress, parsed } from "./progress.mjs";
import { remembered } from "./screens.mjs";
import { inBrowser, writeAddress } from "./stored.mjs";

const same = (a, b) => a?.step === b?.step && a?.reveal === b?.reveal;

class InApp {
  constructor(parent, data, send) {
    const before = window.boundaryLabCourse;
    Object.assign(this, { parent, data, send });
    const restorer = window.boundaryLabRestorer;
    const write = (text) => {
      if (data.presenter) return true; // the projector's window keeps the same
      const kept = inBrowser.write(text);
      if (kept)
        restorer.seen["learn-progress"] = text; // it is no other tab's news
      else if (!this.refused) setTimeout(() => this.report()); // the page then says so
      this.refused = !kept;
      return kept;
    };
    this.progress = new Progress(
      { read: inBrowser.read, write },
      data.earlier.old,
      parsed(data.earlier.text),
    );
    // The server knows nothing of moves that were made after it was last told.
    const resumes =
      before?.data.lesson.name === data.lesson.name &&
      !before.data.back &&
      same(before.data.start, data.start);
    const host = {
      progress: this.progress,
      hasNotes: true,
      sender: data.back,
      moved: () => this.address(),
      edition: () => this.data.edition,
      open: !data.presenter && ((page, query) => this.send.trigger("go", { ...this.here, page, query })),
      buttons: () => (data.presenter ? [] : this.buttons()),
      reopen(address, edition) {
        if (remembered("reopened") !== edition && remembered("reopened", edition))
          location.search = `${address}&presenter=1`;
      },
    };
    before?.player.remove();
    window.boundaryLabCourse = this;
    this.player = new Player(parent, data.lesson, host, {
      ...(resumes ? before.here : data.start),
      projector: data.projector,
    });
    window.boundaryLabPlayer = this.player;
    this.player.root.dataset.needsNoServer = "";
    const options = { capture: true, signal: this.player.listening.signal };
    for (const type of ["pointerdown", "focusin"])
      window.addEventListener(type, (event) => this.left(event), options);
    for (const type of ["boundary-lab-save", "resize"])
      window.addEventListener(type, () => setTimeout(() => this.fit()), options);
    window.addEventListener("boundary-lab-lesson", () => this.takeRest(), options);
    this.fit();
    this.takeRest();
    this.showView();
    if (data.projector) window.focus(); // in a frame, keys would go to the page around it until somebody clicks
  }

  get here() {
    return { step: this.player.entry.name, reveal: this.player.position.stage };
  }

  receive(data, send) {
    const { player, data: old } = this;
    Object.assign(this, { data, send });
    if (data.edition !== old.edition) player.load(data.lesson);
    player.project(data.projector);
    if (data.arrival && data.arrival !== old.arrival && data.start.step && !same(data.start, old.start))
      player.go(player.route.find(data.start.step, data.start.reveal));
    if (data.start.view !== old.start.view) this.showView();
    this.takeRest();
    this.fit();
  }

  takeRest() {
    const rest = window.boundaryLabLesson;
    if (rest?.edition === this.data.edition && rest.lesson !== this.player.lesson)
      this.player.load(rest.lesson, true);
  }

  showView() {
    const { view } = this.data.start;
    if (view === "contents") this.player.showContents();
    if (view === "print") this.player.offerPrinting(this.data.withNotes);
    if (view !== "step") this.report(); // or a reload would open it again
  }

  buttons() {
    const { words, name } = this.data.lesson;
    const link = (style, label, query) => button(style, label, () => this.player.host.open("learn", query));
    const others = Object.entries(this.data.lessons).filter(([other]) => other !== name);
    return [
      ...others.map(([other, title]) => link("lesson", title, `lesson=${other}`)),
      link("plan", words.plan, this.data.own ? `view=plan&own=${this.data.own}` : `view=plan&lesson=${name}`),
      link("export", words.take_away, "view=export"),
    ];
  }

  // The player takes the height that the app's header and notices leave.
  fit() {
    const { root } = this.player.presenter ?? this.player;
    if (!root.isConnected) return;
    const top = Math.round(root.getBoundingClientRect().top + root.closest(":--main").scrollTop);
    root.style.height = `calc(100dvh - var(--badges) - ${top}px)`;
    this.address();
  }

  address() {
    const { player } = this;
    if (player?.root.isConnected && location.pathname.endsWith("/learn"))
      writeAddress(player, this.data.own || this.data.back ? {} : { lesson: player.lesson.name });
  }

  left(event) {
    const { root } = this.player;
    if (!root.isConnected || root.contains(event.target) || same(this.here, this.told ?? this.data.start))
      return;
    window.boundaryLabRestorer.holdLinks();
    this.report();
  }

  report() {
    if (!window.boundaryLabRestorer.connected) return;
    this.told = this.here;
    setTimeout(() => (this.told = null), 1000); // by then the server's own word has come, or it is tried again
    this.send.state("report", { ...this.here, progress: this.progress.text, at: Date.now() });
  }
}

// No clean-up is returned: Streamlit may run one and then go on using the element.
export default function ({ data: bytes, parentElement, setStateValue, setTriggerValue }) {
  const data = JSON.parse(new TextDecoder().decode(bytes));
  const send = { state: setStateValue, trigger: setTriggerValue };
  const mounted = window.boundaryLabCourse;
  const isMounted = mounted?.parent === parentElement && mounted.player.root.isConnected;
  if (isMounted && mounted.data.lesson.name === data.lesson.name && mounted.data.back === data.back)
    mounted.receive(data, send);
  else new InApp(parentElement, data, send);
}
