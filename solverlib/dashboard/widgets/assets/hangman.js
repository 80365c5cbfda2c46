// The board of Hangman. A row is a letter, which is a miss until it is put on some tiles.

const isBlank = (tile) => "_.?*-".includes(tile);

class HangmanView extends View {
  constructor(model) {
    super(model);
    this.tiles = Array.from({ length: this.data.length }, (_, index) =>
      button("gl-tile", () => this.act(() => this.toggle(index))),
    );
    const grid = element("div", "gl-tiles", { dir: this.data.direction, role: "group", ariaLabel: "The word" });
    grid.append(...this.tiles);
    this.chips = element("div", "chips", { role: "group", ariaLabel: "Letters tried" });
    this.removeChosen = tool("remove", "Remove the chosen letter", () => this.act(() => model.remove(this.chosen.id)));
    this.form.insertBefore(this.removeChosen, this.undo);
    this.problem = element("p", "problem", { role: "status" });
    this.root.append(grid, this.chips, this.problem, ...this.controls);
  }

  // The letter that a tap on a tile places: the one picked since the last was added, or the last.
  get chosen() {
    const { rows } = this.model;
    const isPickFresh = this.pick?.count === rows.length;
    return (isPickFresh && rows.find((row) => row.id === this.pick.id)) || rows.at(-1);
  }

  choose(id) {
    this.pick = { id, count: this.model.rows.length };
  }

  letter(row) {
    return this.model.verdict(row).tiles?.join("") ?? this.capitals(row.text);
  }

  // The rows with a letter added if it is new, and put on these tiles and no other letter there.
  placed(rows, text, indexes) {
    const known = rows.find((row) => this.letter(row) === this.capitals(text));
    const target = known ?? this.model.newRow(text);
    return (known ? rows : [...rows, target]).map((row) => {
      const colour = row === target ? "g" : "b";
      return { ...row, feedback: indexes.reduce((all, index) => withColour(all, index, colour), row.feedback) };
    });
  }

  toggle(index) {
    const { chosen, model } = this;
    if (!chosen) return setText(this.message, "Add a letter first, then tap the tiles that hold it.");
    if (chosen.feedback[index] === "g") model.replace(chosen.id, { feedback: withColour(chosen.feedback, index, "b") });
    else model.commit(this.placed(model.rows, chosen.text, [index]));
  }

  // The pattern that an entry starts with, or null, and the letters tried after it.
  readEntry(entry) {
    const { length } = this.data;
    // Phones turn three dots into an ellipsis, and two hyphens into a dash.
    const texts = entry.replace(/…/g, "...").replace(/—/g, "--").split(/[\s,]+/);
    const groups = texts.filter(Boolean).map((text) => splitTiles(text, this.data.groups));
    const [first = []] = groups;
    const isSpaced = first.length === 1 && groups.flat().some(isBlank);
    const isWord = first.length === length && length > 1;
    if (!isSpaced) return isWord || first.some(isBlank) ? [first, groups.slice(1).flat()] : [null, groups.flat()];
    const tiles = groups.flat();
    const end = Math.max(length, tiles.findLastIndex(isBlank) + 1);
    return [tiles.slice(0, end), tiles.slice(end)];
  }

  // "e", several letters, "e:bgbbg", the whole word, or a pattern and its misses such as "esse_ tn".
  enter(entry) {
    const { model, data } = this;
    const [, letter, typedColours] = entry.match(/^(.+?)\s*:(.*)$/) ?? [];
    let [pattern, tried] = this.readEntry(entry);
    if (letter) {
      const feedback = readColours(typedColours);
      if (!feedback || feedback.includes("y")) return "After the colon, type g where the letter is and b elsewhere.";
      [pattern, tried] = [[...feedback].map((colour) => (colour === "g" ? letter : "_")), [letter]];
    }
    if (pattern && pattern.length !== data.length) {
      return `That has ${pattern.length} tiles, and the word has ${data.length}. Change the length first.`;
    }
    const shown = (pattern ?? []).map((tile) => this.capitals(tile));
    const both = !letter && tried.find((each) => shown.includes(this.capitals(each)));
    if (both) return `${this.capitals(both)} is in the word, so it can't be a miss as well.`;
    // A pattern takes the place of the one before it; with a colon, for its own letter only.
    const isReplaced = (row) => (letter ? this.letter(row) === this.capitals(letter) : pattern && row.feedback.includes("g"));
    let rows = model.rows
      .filter((row) => letter || !isReplaced(row) || shown.includes(this.letter(row)))
      .map((row) => (isReplaced(row) ? { ...row, feedback: "b".repeat(data.length) } : row));
    pattern?.forEach((tile, index) => {
      if (!isBlank(tile)) rows = this.placed(rows, tile, [index]);
    });
    for (const each of tried) rows = this.placed(rows, each, []);
    if (rows.length > data.maxRows) return "The board is full.";
    model.commit(rows);
    this.choose(rows.find((row) => this.letter(row) === this.capitals(tried.at(-1) ?? ""))?.id);
  }

  handleKey({ key, target }) {
    const index = this.tiles.indexOf(target);
    const right = this.data.direction === "rtl" ? -1 : 1;
    const step = { ArrowLeft: -right, ArrowRight: right }[key];
    if (target === this.input && key === "ArrowUp") this.tiles[0].focus();
    else if (index < 0) return false;
    else if (key === "ArrowDown") this.input.focus();
    else if (step) this.tiles[index + step]?.focus();
    else if (/^\p{L}$/u.test(key)) {
      this.act(() => this.model.commit(this.placed(this.model.rows, key, [index])));
      this.tiles[index + 1]?.focus();
    } else return false;
    return true;
  }

  render() {
    super.render();
    const { model, chosen } = this;
    this.tiles.forEach((tile, index) => {
      const holder = model.rows.find((row) => row.feedback[index] === "g");
      setText(tile, holder && this.letter(holder));
      setColour(tile, holder && "g");
      tile.ariaLabel = `Tile ${index + 1}, ${holder ? this.letter(holder) : "blank"}`;
    });
    const makeChip = (id) => button("chip", () => this.act(() => this.choose(id)));
    reconcile(this.chips, model.rows.map((row) => row.id), makeChip).forEach((chip, index) => {
      const row = model.rows[index];
      const isMiss = !row.feedback.includes("g");
      setText(chip, this.letter(row));
      chip.classList.toggle("miss", isMiss);
      chip.ariaPressed = row === chosen;
      chip.ariaLabel = `${this.letter(row)}, ${isMiss ? "a miss" : "a hit"}`;
    });
    setText(this.problem, model.rows.map((row) => model.problem(row)).filter(Boolean).join(" "));
    this.removeChosen.disabled = !chosen;
    this.input.ariaLabel = "Your guess";
    this.input.placeholder = "Type a letter";
    setText(this.submit, "Add");
    const letter = chosen && this.letter(chosen);
    const hint = chosen?.feedback.includes("g")
      ? `${letter} is placed. Tap any other tile that holds it, or add the next letter.`
      : chosen && `Tap the tiles that hold ${letter}. On none, it is a miss.`;
    setText(this.hint, hint || "Add each letter tried, or type the word so far and its misses: esse_\u00a0tn");
  }
}
