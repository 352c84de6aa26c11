// Sorts and filters the table of students.

import { fill, find, recall, remember } from "../page/dom.js";

const table = /** @type {HTMLTableElement} */ (find(document, "#students"));
const search = /** @type {HTMLInputElement} */ (find(document, "#search"));
const category = /** @type {HTMLSelectElement} */ (find(document, "#category"));
const groupButtons = [...find(document, ".filters").querySelectorAll("button")];
const headings = [...table.rows[0].cells];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {string | null} text */
const folded = (text) => (text ?? "").normalize("NFC").toLowerCase().trim();

const students = [...table.tBodies[0].rows].map((row) => ({
  row,
  groups: (row.dataset.groups ?? "").split(" "),
  text: folded(`${row.innerText} ${row.cells[0].dataset.entries}`),
  keys: [...row.cells].map((cell) => cell.dataset.order ?? folded(cell.textContent)),
}));

/**
 * What is shown. It is kept for the tab, so that Back returns to it.
 * @type {{ group: string, category: string, search: string, column: number | null, isReversed: boolean }}
 */
const shown = {
  group: "",
  category: "",
  search: "",
  column: null,
  isReversed: false,
  ...recall("sessionStorage", location.pathname),
};

/** @param {Partial<typeof shown>} changes */
function show(changes) {
  remember("sessionStorage", location.pathname, Object.assign(shown, changes));
  filter();
  if (shown.column !== null) sortBy(shown.column, shown.isReversed);
}

function filter() {
  // After grading again, a group or a mistake that was chosen may be gone.
  const pressed = groupButtons.find((button) => button.dataset.group === shown.group) ?? groupButtons[0];
  category.selectedIndex = Math.max([...category.options].findIndex(({ value }) => value === shown.category), 0);
  if (search.value !== shown.search) search.value = shown.search;
  for (const button of groupButtons) button.ariaPressed = String(button === pressed);
  const wanted = [pressed.dataset.group ?? "", category.value].filter(Boolean);
  for (const { row, groups, text } of students) {
    row.hidden = !(wanted.every((group) => groups.includes(group)) && text.includes(folded(search.value)));
  }
  const count = students.filter(({ row }) => !row.hidden).length;
  find(document, "#nobody").hidden = count > 0;

  // On paper, nothing else tells a part of the class from the whole.
  const note = find(document, "#filtered");
  const conditions = [
    pressed.dataset.group && pressed.lastChild?.textContent?.trim(),
    category.value && category.selectedOptions[0].text,
    search.value.trim(),
  ];
  const by = conditions.filter(Boolean).join(" · ");
  note.textContent = fill(note.dataset.label ?? "", { count, all: students.length, by });
  note.hidden = count === students.length;
}

/**
 * Empty cells go last, whichever way the column is sorted.
 * @param {number} column
 * @param {boolean} isReversed
 */
function sortBy(column, isReversed) {
  for (const heading of headings) heading.ariaSort = null;
  headings[column].ariaSort = isReversed ? "descending" : "ascending";
  const sorted = students.toSorted(({ keys: { [column]: one } }, { keys: { [column]: other } }) => {
    return Number(!one) - Number(!other) || collator.compare(one, other) * (isReversed ? -1 : 1);
  });
  table.tBodies[0].append(...sorted.map(({ row }) => row));
}

for (const button of groupButtons) button.addEventListener("click", () => show({ group: button.dataset.group }));
search.addEventListener("input", () => show({ search: search.value }));
category.addEventListener("input", () => show({ category: category.value }));
headings.forEach((heading, column) => {
  find(heading, "button").addEventListener("click", () => show({ column, isReversed: heading.ariaSort === "ascending" }));
});

// A link to a student must not lead to a row that a filter hides.
for (const link of document.querySelectorAll(".ranking .chips a")) {
  link.addEventListener("click", () => show({ group: "", category: "", search: "" }));
}

show({});
