// The sheet, with a box beside each row. A tick shows at once, and is sent until the server has heard it.
const sheets = new WeakMap();

function create(parent) {
  const root = Object.assign(document.createElement("div"), { className: "mark-sheet", tabIndex: 0 });
  root.setAttribute("role", "region");
  parent.append(root);
  const sheet = { root, ticks: [], serial: 0 };
  root.addEventListener("change", ({ target }) => {
    sheet.serial = Math.max(sheet.serial + 1, Date.now());
    sheet.ticks.push({ serial: sheet.serial, line: Number(target.dataset.line), keep: target.checked });
    sheet.send({ of: sheet.of, ticks: [...sheet.ticks] });
  });
  sheets.set(parent, sheet);
  return sheet;
}

export default function ({ parentElement, data, setStateValue }) {
  const sheet = sheets.get(parentElement) ?? create(parentElement);
  const { root } = sheet;
  const box = (line) => root.querySelector(`[data-line="${line}"]`);
  sheet.send = (report) => setStateValue("report", report);
  sheet.ticks = sheet.of === data.of ? sheet.ticks.filter((tick) => tick.serial > data.heard) : [];
  sheet.serial = Math.max(sheet.serial, data.heard);
  root.setAttribute("aria-label", data.label);

  if (sheet.html !== data.html) {
    const focused = root.contains(document.activeElement) && document.activeElement.dataset.line;
    root.innerHTML = data.html;
    if (focused) box(focused)?.focus({ preventScroll: true });
  }
  if (sheet.of !== data.of || sheet.window !== data.window) root.scrollTop = 0;
  Object.assign(sheet, { of: data.of, html: data.html, window: data.window });

  for (const input of root.querySelectorAll("input")) input.checked = input.defaultChecked;
  for (const { line, keep } of sheet.ticks) if (box(line)) box(line).checked = keep;
}
