// Tells the corner at once that the slide has changed. Its next redraw could come after the clicker's next press.
export default function ({ data: known, setTriggerValue }) {
  const look = ({ detail: { texts } }) => {
    const moved = Object.entries(known).some(([slot, text]) => (texts[slot] ?? "") !== text);
    if (moved) setTriggerValue("moved", Date.now());
  };
  window.removeEventListener("boundary-lab-save", window.boundaryLabSlideWatcher);
  window.boundaryLabSlideWatcher = look;
  window.addEventListener("boundary-lab-save", look);
  return () => window.removeEventListener("boundary-lab-save", look);
}
