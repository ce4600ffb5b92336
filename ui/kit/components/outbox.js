// Reports to the server, numbered so that a late reply can be told from the answer to the latest one.
class Outbox {
  serial = 0;
  heard = 0;

  // `isOpen()` says whether the sender is still on the page.
  constructor(isOpen) {
    this.isOpen = isOpen;
  }

  // Called with each message from the server, which names the last report that it has heard.
  hear(heard, setStateValue) {
    this.post = (report) => setStateValue("report", report);
    this.heard = Math.max(this.heard, heard);
    this.serial = Math.max(this.serial, heard);
    if (this.settled) clearTimeout(this.retry);
  }

  get settled() {
    return this.heard >= this.serial;
  }

  // A report can be lost while the connection is down, so it is repeated until it is heard.
  send(write) {
    const serial = (this.serial = Math.max(this.serial + 1, Date.now()));
    const report = write(serial);
    const attempt = (tries) => {
      clearTimeout(this.retry);
      if (!this.isOpen()) return;
      this.post({ ...report, serial, tries });
      if (tries < 5) this.retry = setTimeout(() => attempt(tries + 1), 4000 * 2 ** tries);
    };
    attempt(0);
  }
}
