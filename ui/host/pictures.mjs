// The pictures of a lecturer's decks, by their checksums. They are too large for the storage of settings.

const DATABASE = "boundary-lab-pictures";
const VERSION = 1;
const TABLE = "pictures";
const GRACE = 24 * 3600 * 1000; // milliseconds for which an unused picture stays: Undo may want it back
export const ARRIVED = "boundary-lab-picture";

window.boundaryLabPictures ??= new Map(); // this tab's, which it has even if the browser refuses to keep them
const atHand = window.boundaryLabPictures;

// What `use(table)` requests, or undefined if the browser refuses.
function request(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "name" });
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((database) => {
      const transaction = database.transaction(TABLE, mode);
      const asked = use(transaction.objectStore(TABLE));
      database.close(); // once the transaction has ended
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(asked.result);
        transaction.onabort = reject;
      });
    })
    .catch(() => undefined);
}

export async function pictureOf(name) {
  return atHand.get(name) ?? (await request("readonly", (table) => table.get(name)))?.address;
}

// False if it was refused.
export async function keepPicture(name, address) {
  atHand.set(name, address);
  window.dispatchEvent(new Event(ARRIVED));
  return Boolean(await request("readwrite", (table) => table.put({ name, address, used: Date.now() })));
}

export function dropUnused(used) {
  return request("readwrite", (table) => {
    const walk = table.openCursor();
    walk.onsuccess = () => {
      const cursor = walk.result;
      if (!cursor) return;
      if (used.includes(cursor.key)) cursor.update({ ...cursor.value, used: Date.now() });
      else if (Date.now() - cursor.value.used > GRACE) cursor.delete();
      cursor.continue();
    };
    return walk;
  });
}

export const wipePictures = () => request("readwrite", (table) => table.clear());
