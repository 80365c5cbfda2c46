// The board of Play. The server owns the guesses: this sends each until it has been heard.

class PlayView extends View {
  constructor(data) {
    super({ data });
    this.waiting = [];
    this.rows = element("div", "rows");
    this.misses = element("div", "chips", { role: "group", ariaLabel: "Missed" });
    this.keys.className = "keyboard";
    this.form.replaceChildren(this.input, this.submit);
    this.root.classList.add("play");
    this.root.append(this.rows, this.misses, this.message, this.keys, this.form);
    this.rows.onclick = () => this.input.focus();
    this.input.ariaLabel = "Your guess";
    setText(this.submit, "Guess");
  }

  handleKey() {
    return false;
  }

  enter(text) {
    this.waiting.push({ id: Math.random().toString(36).slice(2), text });
    this.send(this.waiting);
  }

  sync(data, send) {
    const isNewServer = data.visit !== this.data.visit;
    Object.assign(this, { send }).model.data = data;
    for (const { id, text } of this.waiting) {
      if (!data.heard[id]) continue;
      setText(this.message, data.heard[id]);
      if (!data.guessesLetters) this.input.value ||= text;
    }
    this.waiting = this.waiting.filter(({ id }) => !(id in data.heard));
    if (isNewServer && this.waiting.length) send(this.waiting);
  }

  tap(key) {
    if (key === ENTER) this.takeEntry();
    else if (this.data.guessesLetters) this.enter(key);
    else if (key === BACKSPACE) this.press(key);
    else if (this.typed(this.input.value + key).length <= this.data.length) this.press(key);
  }

  typed(text) {
    return splitTiles(text.replace(/\s/g, ""), this.data.groups).map((tile) => this.capitals(tile));
  }

  renderRows() {
    const { data, input } = this;
    const rows = [...data.rows];
    if (!data.guessesLetters && !data.isOver) {
      for (const { text } of this.waiting) rows.push({ tiles: this.typed(text) });
      if (rows.length < data.limit) rows.push({ tiles: this.typed(input.value), hints: data.hints });
      while (rows.length < Math.min(data.limit, ROWS_SHOWN)) rows.push({ tiles: [] });
    }
    const makeRow = () => {
      const row = element("div", "gl-tiles", { dir: data.direction, role: "group" });
      row.append(...Array.from({ length: data.length }, () => element("div", "gl-tile", { role: "img" })));
      return row;
    };
    reconcile(this.rows, [...rows.keys()], makeRow).forEach((node, number) => {
      const { word, tiles, feedback, hints } = rows[number];
      node.classList.toggle("row", Boolean(feedback));
      node.ariaHidden = !feedback;
      node.ariaLabel = data.guessesLetters ? "The word" : `Guess ${number + 1}: ${word}`;
      [...node.children].forEach((tile, index) => {
        const colour = feedback?.[index].trim();
        setText(tile, tiles[index] || hints?.[index]);
        setColour(tile, colour);
        tile.classList.toggle("hinted", !tiles[index] && Boolean(hints?.[index]));
        tile.ariaLabel = [tile.textContent || "blank", data.meanings[colour]].filter(Boolean).join(", ");
      });
    });
  }

  renderKeys() {
    const { data } = this;
    const lines = data.keys.map((line) => [...line]);
    if (!data.guessesLetters && lines.length) lines.push([ENTER, ...lines.pop(), BACKSPACE]);
    const makeKey = (key) =>
      button(key === ENTER || key === BACKSPACE ? "key wide" : "key", () => this.act(() => this.tap(key)), {
        textContent: key === ENTER ? key : this.capitals(key),
        onmousedown: (event) => event.preventDefault(),
      });
    const makeLine = () => element("div", "", { dir: "ltr" });
    reconcile(this.keys, [...lines.keys()], makeLine).forEach((line, number) => {
      for (const key of reconcile(line, lines[number], makeKey)) {
        const colour = data.colours[key.key];
        setColour(key, colour);
        const name = key.key === BACKSPACE ? "Backspace" : key.textContent;
        key.ariaLabel = [name, data.meanings[colour]].filter(Boolean).join(", ");
        key.disabled = data.guessesLetters && Boolean(colour || this.waiting.some(({ text }) => text === key.key));
      }
    });
  }

  render() {
    const { data, root } = this;
    root.dataset.palette = data.palette;
    root.dataset.settled = !this.waiting.length;
    root.toggleAttribute("data-long", data.columns > 9);
    root.style.setProperty("--columns", data.columns);
    this.renderRows();
    this.renderKeys();
    reconcile(this.misses, data.misses, (letter) => element("span", "chip miss", { textContent: letter }));
    this.keys.hidden = this.form.hidden = data.isOver;
    this.input.placeholder = data.keys.length ? "Or type here" : "Type here";
  }
}

const ENTER = "Enter";
const ROWS_SHOWN = 6;
let current = {};

export default function mount({ data, key, parentElement, setStateValue }) {
  const isNew = current.key !== key;
  if (isNew) current = { key, view: new PlayView(data) };
  const { view } = current;
  view.sync(data, (waiting) => setStateValue("guesses", [...waiting]));
  if (view.root.parentNode !== parentElement) {
    parentElement.querySelector(".gl-board")?.remove();
    parentElement.append(view.root);
  }
  view.render();
  // On a phone, the focus would bring up its own keyboard over this one.
  const isFree = document.activeElement === document.body;
  if (isNew && isFree && matchMedia("(hover: hover)").matches) view.input.focus({ preventScroll: true });
}
