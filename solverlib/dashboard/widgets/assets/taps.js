// Shows Python's HTML, and reports which of its buttons was tapped.
export default function mount({ data, parentElement, setTriggerValue }) {
  const root =
    parentElement.querySelector(".gl-taps") ??
    parentElement.appendChild(Object.assign(document.createElement("div"), { className: "gl-taps" }));
  // Replacing a button between press and release would lose the tap.
  if (root.shown !== data.html) root.innerHTML = root.shown = data.html;
  root.onclick = ({ target }) => {
    const { tap, scrollTo } = target.closest("[data-tap]")?.dataset ?? {};
    if (tap) setTriggerValue("tap", tap);
    if (scrollTo) document.querySelector(`.st-key-${scrollTo}`)?.scrollIntoView({ behavior: "smooth" });
  };
}
