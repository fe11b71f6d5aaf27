// Conveniences on top of pages that are complete without them. Text from data is only ever set as text.
"use strict";

for (const element of document.querySelectorAll("[data-needs-script]")) element.hidden = false;

// Tap a number: show, in a panel, the entry that its link leads to.
{
  const panel = document.querySelector("#origin");
  const fetched = new Map();

  async function entry(link) {
    const address = link.href.split("#")[0];
    if (!fetched.has(address)) {
      const response = await fetch(address);
      fetched.set(address, new DOMParser().parseFromString(await response.text(), "text/html"));
    }
    const page = fetched.get(address);
    const copy = page.getElementById(decodeURIComponent(link.hash.slice(1))).cloneNode(true);
    // What many entries share is written once on their page.
    for (const reference of copy.querySelectorAll("[data-insert]")) {
      reference.replaceWith(...page.getElementById(reference.dataset.insert).cloneNode(true).childNodes);
    }
    copy.removeAttribute("id");
    return copy;
  }

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a");
    if (event.target === panel || (link && panel?.contains(link))) panel.close();
    const plain = !(event.metaKey || event.ctrlKey || event.shiftKey);
    if (!panel || !plain || !link?.querySelector("data[data-trace]") || location.protocol === "file:") return;
    event.preventDefault();
    try {
      panel.querySelector("div").replaceChildren(await entry(link));
      panel.showModal();
    } catch {
      location.href = link.href;
    }
  });
}

// Sort a table by any column.
for (const table of document.querySelectorAll("table.sortable")) {
  const key = (cell) => {
    const number = cell.dataset.sort ?? cell.querySelector(":scope > data, :scope > :not(small) data")?.value;
    return number ? Number(number) : cell.querySelector("time")?.dateTime ?? cell.textContent.trim();
  };
  for (const heading of table.tHead.rows[0].cells) {
    if (heading.querySelector(".unseen, a")) continue;
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const rows = [...table.tBodies[0].rows].map((row) => [key(row.cells[heading.cellIndex]), row]);
      rows.sort(([a], [b]) => {
        if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1; // cells with no number go last
        return sign * (typeof a === "number" ? a - b : a.localeCompare(b, "en", { numeric: true }));
      });
      table.tBodies[0].append(...rows.map(([, row]) => row));
    });
  }
}

// Long tables start with their first rows, which the stylesheet picks.
for (const box of document.querySelectorAll(".folded")) {
  const rows = box.querySelector("tbody").rows.length;
  if (rows <= 16) continue;
  const button = Object.assign(document.createElement("button"), { className: "unfold", textContent: `Show all ${rows}` });
  box.classList.add("short");
  box.after(button);
  button.addEventListener("click", () => {
    box.classList.remove("short");
    box.focus({ preventScroll: true });
    button.remove();
  });
}

// A citation and code to embed need whole addresses, which a site with no base URL learns only here.
for (const address of document.querySelectorAll("[data-address]")) {
  address.textContent = new URL(address.textContent, location.href);
}

// Narrow a list or a table to the items that hold every word typed, whatever their case and accents.
for (const form of document.querySelectorAll("form[data-filter]")) {
  const input = form.querySelector("input");
  const plain = (text) => text.normalize("NFD").replace(/[\p{M}'’.]/gu, "").toLowerCase();
  const items = [...document.querySelectorAll(form.dataset.filter)].map((item) => {
    const names = item.matches("tr") ? [...item.querySelectorAll("th, button")] : [item];
    const text = plain([...names.map((name) => name.textContent), item.dataset.words].join(" "));
    return [item, ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ")} `];
  });
  const narrow = () => {
    const words = plain(input.value).match(/[\p{L}\p{N}]+/gu) ?? [];
    // A word matches the start of one; a number matches only whole, so that 1 does not find district 17.
    const wanted = words.map((word) => (/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`));
    for (const [item, text] of items) item.hidden = !wanted.every((word) => text.includes(word));
    for (const group of document.querySelectorAll("[data-group]")) group.hidden = !group.querySelector("li:not([hidden])");
    document.body.classList.toggle("narrowed", words.length > 0);
    const found = items.filter(([item]) => !item.hidden).length;
    const report = found ? `${found} found` : "Nothing found. Try a place, a surname or fewer words.";
    form.querySelector("[role=status]").textContent = words.length ? report : "";
  };
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", narrow);
  form.addEventListener("submit", (event) => event.preventDefault());
  narrow();
}

// Charts below the fold load late, which would leave them off a printout.
addEventListener("beforeprint", () => {
  for (const image of document.images) image.loading = "eager";
});
