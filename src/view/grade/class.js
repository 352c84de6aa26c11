// Sorts and filters the table of students.

import { find } from "../page/dom.js";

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
  text: folded(row.innerText),
  keys: [...row.cells].map((cell) => cell.dataset.order ?? folded(cell.textContent)),
}));

/** @param {HTMLButtonElement | undefined} pressed The button of the group to show. */
function filter(pressed = groupButtons.find((button) => button.ariaPressed === "true")) {
  for (const button of groupButtons) button.ariaPressed = String(button === pressed);
  const wanted = [pressed?.dataset.group ?? "", category.value].filter(Boolean);
  for (const { row, groups, text } of students) {
    row.hidden = !(wanted.every((group) => groups.includes(group)) && text.includes(folded(search.value)));
  }
  find(document, "#nobody").hidden = students.some(({ row }) => !row.hidden);
}

/**
 * Empty cells go last, whichever way the column is sorted.
 * @param {number} column
 */
function sortBy(column) {
  const isReversed = headings[column].ariaSort === "ascending";
  for (const heading of headings) heading.ariaSort = null;
  headings[column].ariaSort = isReversed ? "descending" : "ascending";
  const sorted = students.toSorted(({ keys: { [column]: one } }, { keys: { [column]: other } }) => {
    return Number(!one) - Number(!other) || collator.compare(one, other) * (isReversed ? -1 : 1);
  });
  table.tBodies[0].append(...sorted.map(({ row }) => row));
}

for (const button of groupButtons) button.addEventListener("click", () => filter(button));
for (const field of [search, category]) field.addEventListener("input", () => filter());
headings.forEach((heading, column) => find(heading, "button").addEventListener("click", () => sortBy(column)));

// A link to a student must not lead to a row that a filter hides.
for (const link of document.querySelectorAll(".ranking .chips a")) {
  link.addEventListener("click", () => {
    search.value = category.value = "";
    filter(groupButtons[0]);
  });
}

// Going back to the page restores the fields, but not the rows that they hid.
addEventListener("pageshow", () => filter());
