// The board of Wordle and Nerdle: a row of tiles for each guess.

const NEXT_COLOUR = { b: "y", y: "g", g: "b" };
const COLOUR_MEANINGS = { g: "right place", y: "elsewhere", b: "absent" };

class RowsView extends View {
  constructor(model) {
    super(model);
    this.rows = element("div", "rows");
    this.draft = this.makeRow(null);
    this.draft.className = "draft";
    this.draft.ariaHidden = "true";
    this.draft.onclick = () => this.input.focus();
    this.root.append(this.rows, this.draft, ...this.controls);
  }

  get isFull() {
    const { model, data } = this;
    const accepted = model.rows.filter((row) => !model.verdict(row).error);
    const isWon = accepted.some((row) => /^g+$/.test(model.verdict(row).feedback));
    return model.editing === null && (isWon || accepted.length >= data.maxRows);
  }

  row(id) {
    return this.model.rows.find((row) => row.id === id);
  }

  // Returns a complaint, or nothing if the entry was taken.
  enter(entry) {
    const { model, data } = this;
    const [text, typedColours] = data.colourable ? splitEntry(entry, data) : [entry, ""];
    const feedback = readColours(typedColours);
    if (feedback === null) return `“${typedColours}” are not colours. Use g, y and b, one for each tile.`;
    if (feedback && feedback.length !== data.length) {
      return `There are ${data.length} tiles, but ${feedback.length} colours.`;
    }
    const changed = model.editing ?? (text ? null : model.rows.at(-1)?.id);
    if (changed === undefined || !(text || feedback)) return "Type the guess first, then its colours.";
    if (changed === null && this.isFull) return "The board is full.";
    model.editing = null;
    if (changed !== null) return model.replace(changed, { ...(text && { text }), ...(feedback && { feedback }) });
    model.commit([...model.rows, model.newRow(text, feedback)]);
  }

  colour(id, index, colour) {
    const { feedback } = this.row(id);
    this.model.replace(id, { feedback: withColour(feedback, index, colour ?? NEXT_COLOUR[feedback[index]]) });
  }

  toggleEditing(id) {
    this.model.editing = this.model.editing === id ? null : id;
    this.input.value = this.model.editing === null ? "" : this.row(id).text;
    this.input.focus();
  }

  remove(id) {
    if (this.model.editing === id) this.input.value = "";
    this.model.remove(id);
  }

  focusTile(rowIndex, index) {
    const row = this.rows.children[Math.max(rowIndex, 0)];
    (row?.tiles[Math.min(Math.max(index, 0), this.data.length - 1)] ?? this.input).focus();
  }

  handleKey({ key, target }) {
    if (target === this.input) {
      if (key === "ArrowUp") this.focusTile(this.model.rows.length - 1, 0);
      else if (key === "Escape" && this.model.editing !== null) this.act(() => this.toggleEditing(this.model.editing));
      else return false;
      return true;
    }
    const row = target.closest(".row");
    const index = row?.tiles.indexOf(target) ?? -1;
    if (index < 0) return false;
    const rowIndex = [...this.rows.children].indexOf(row);
    const right = this.data.direction === "rtl" ? -1 : 1;
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -right], ArrowRight: [0, right] }[key];
    const colour = key.length === 1 && readColours(key);
    if (step) {
      this.focusTile(rowIndex + step[0], index + step[1]);
    } else if (colour) {
      this.act(() => this.colour(row.key, index, colour));
      if (index + 1 < this.data.length) this.focusTile(rowIndex, index + 1);
      else this.input.focus();
    } else if (key === "Delete") {
      this.act(() => this.remove(row.key));
      this.input.focus();
    }
    return Boolean(step || colour || key === "Delete");
  }

  makeRow(id) {
    const isLive = id !== null && this.data.colourable;
    const tiles = Array.from({ length: this.data.length }, (_, index) =>
      isLive
        ? button("gl-tile", () => this.act(() => this.colour(id, index)), { tabIndex: index ? -1 : 0 })
        : element("div", "gl-tile", { role: "img" }),
    );
    const grid = element("div", "gl-tiles", { dir: this.data.direction, role: "group" });
    grid.append(...tiles);
    const tools = element("div", "tools", { hidden: this.data.locked });
    tools.append(
      tool("edit", "Edit this guess", () => this.act(() => this.toggleEditing(id))),
      tool("remove", "Remove this guess", () => this.act(() => this.remove(id))),
    );
    const line = element("div", "line");
    line.append(grid, tools);
    const row = element("div", "row", { tiles, grid, problem: element("p", "problem", { role: "status" }) });
    row.append(line, row.problem);
    return row;
  }

  renderRow(node, row, number) {
    const verdict = this.model.verdict(row);
    const letters = verdict.tiles ?? splitTiles(row.text.replace(/\s/g, ""), this.data.groups).map((each) => this.capitals(each));
    const feedback = this.data.colourable ? row.feedback : (verdict.feedback ?? "");
    node.grid.ariaLabel = `Guess ${number}`;
    node.tiles.forEach((tile, index) => {
      setText(tile, letters[index]);
      setColour(tile, feedback[index]);
      tile.ariaLabel = [letters[index], COLOUR_MEANINGS[feedback[index]]].filter(Boolean).join(", ");
    });
    node.classList.toggle("editing", row.id === this.model.editing);
    node.classList.toggle("rejected", Boolean(verdict.error));
    setText(node.problem, this.model.problem(row));
  }

  render() {
    super.render();
    const { model, data, input } = this;
    const nodes = reconcile(this.rows, model.rows.map((row) => row.id), (id) => this.makeRow(id));
    nodes.forEach((node, index) => this.renderRow(node, model.rows[index], index + 1));

    const [word] = data.colourable ? splitEntry(input.value.trim(), data) : [input.value];
    const typed = splitTiles(word.replace(/\s/g, ""), data.groups);
    this.draft.tiles.forEach((tile, index) => setText(tile, this.capitals(typed[index] ?? "")));
    const isWon = data.colourable && /^g+$/.test(model.rows.at(-1)?.feedback);
    this.draft.hidden = this.isFull || (isWon && !input.value);
    this.form.hidden = this.keys.hidden = this.isFull && data.locked;
    input.ariaLabel = "Your guess";
    input.placeholder = data.hasKeypad ? "Type an equation" : "Type a guess";
    setText(this.submit, model.editing === null ? "Add" : "Save");
    setText(this.hint, data.colourable ? "Tap tiles to colour them: ✓ right place, ↔\uFE0E elsewhere." : "");
    input.title = data.colourable ? "Colours can be typed too, as in slate:bybbg. ↑ goes to the tiles." : "";
  }
}
