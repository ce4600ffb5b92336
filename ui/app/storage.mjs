// What this browser keeps: the settings, as one versioned item, and Streamlit's choice of theme.
export const ITEM = "boundary-lab";
const VERSION = 1;

// A browser may refuse storage, or be full. The page then works on, and keeps its settings while it is open.
function quietly(use) {
  try {
    return use(window.localStorage);
  } catch {
    return null;
  }
}

function item() {
  return quietly((storage) => JSON.parse(storage.getItem(ITEM))) ?? { version: VERSION, texts: {} };
}

export function read() {
  const { version, texts } = item();
  return version === VERSION ? texts : {};
}

// The new text of each slot that differs, or null where there is none now. A step's picture is one tab's own.
export function changes(before, after) {
  const slots = Object.keys({ ...before, ...after }).filter((slot) => !slot.startsWith("step:"));
  const changed = slots.filter((slot) => (before[slot] ?? null) !== (after[slot] ?? null));
  return Object.fromEntries(changed.map((slot) => [slot, after[slot] ?? null]));
}

// Only what changed is written, so one tab never undoes the work of another.
export function write(changed) {
  if (!Object.keys(changed).length || item().version > VERSION) return;
  const texts = Object.fromEntries(
    Object.entries({ ...read(), ...changed }).filter(([, text]) => text !== null),
  );
  quietly((storage) => storage.setItem(ITEM, JSON.stringify({ version: VERSION, texts })));
}

export function wipe() {
  quietly((storage) => {
    const ours = Object.keys(storage).filter((key) => key === ITEM || key.startsWith("stActiveTheme-"));
    for (const key of ours) storage.removeItem(key);
  });
}

// Streamlit keeps the theme under the path at which the tab was loaded. This copies it to every page's path.
export function themeSharer(pages) {
  const loadedAt = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location).pathname;
  const folder = loadedAt.replace(new RegExp(`/(${pages.join("|")})?/?$`), "");
  const key = (path) => `stActiveTheme-${path}-v2`;
  let shared = null;
  return () =>
    quietly((storage) => {
      const theme = storage.getItem(key(loadedAt));
      if (theme === null || theme === shared) return;
      shared = theme;
      for (const page of ["", ...pages]) storage.setItem(key(`${folder}/${page}`), theme);
    });
}
