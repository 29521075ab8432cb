"use strict";

const collator = new Intl.Collator("pt-BR");

function sortBy(table, header, original) {
  const reverse = { ascending: "descending", descending: "ascending" };
  const order = reverse[header.getAttribute("aria-sort")] ?? header.dataset.first;
  const sign = order === "ascending" ? 1 : -1;
  const compare = (a, b) => {
    if ("text" in a) return sign * collator.compare(a.text, b.text);
    // A cell with no figure goes last either way.
    if (!("value" in a && "value" in b)) return ("value" in b) - ("value" in a);
    return sign * (a.value - b.value);
  };
  const key = (row) => row.cells[header.cellIndex].dataset;
  table.tBodies[0].append(...[...original].sort((a, b) => compare(key(a), key(b))));
  for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", order);
}

for (const table of document.querySelectorAll("table.standings")) {
  const original = [...table.tBodies[0].rows];
  table.tHead.rows[0].cells[0].setAttribute("aria-sort", "ascending");
  for (const header of table.querySelectorAll("th[data-first]")) {
    const button = document.createElement("button");
    button.append(...header.childNodes);
    header.append(button);
    header.addEventListener("click", () => sortBy(table, header, original));
  }
}

for (const picker of document.querySelectorAll(".picker")) {
  picker.hidden = false;
  picker.addEventListener("change", ({ target: { value } }) => {
    for (const select of document.querySelectorAll(".picker select")) select.value = value;
    document.body.classList.toggle("picking", value !== "");
    for (const line of document.querySelectorAll("[data-club]")) {
      line.classList.toggle("picked", line.dataset.club === value);
    }
  });
}
