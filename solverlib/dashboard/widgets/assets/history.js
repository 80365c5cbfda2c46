// One action makes at most one entry in the browser's history. Streamlit adds one for each change
// of the address, also when a page only corrects it; Back would then land on the half-way state.
export default function () {
  if (window.guesslabHistory) return;
  window.guesslabHistory = true;
  let hasActed = false;
  let mayAdd = false;
  for (const type of ["pointerdown", "click", "keydown", "input"]) {
    addEventListener(type, () => (hasActed = mayAdd = true), true);
  }
  addEventListener("popstate", () => (mayAdd = false));

  const add = history.pushState.bind(history);
  history.pushState = (state, title, url) => {
    const isOtherPage = new URL(url, location.href).pathname !== location.pathname;
    if (mayAdd || (hasActed && isOtherPage)) add(state, title, url);
    else history.replaceState(state, title, url);
    mayAdd = false;
  };
}
