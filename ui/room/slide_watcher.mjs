// Tells the corner at once that the slide has changed. Its next poll could come after the clicker's next press.
export default function ({ data: { slots }, setTriggerValue }) {
  const position = (texts) => JSON.stringify(slots.map((slot) => texts[slot]));
  const look = ({ detail }) => {
    if (position(detail.texts) === window.boundaryLabSlide) return;
    window.boundaryLabSlide = position(detail.texts);
    setTriggerValue("moved", Date.now());
  };
  window.addEventListener("boundary-lab-save", look);
  return () => window.removeEventListener("boundary-lab-save", look);
}
