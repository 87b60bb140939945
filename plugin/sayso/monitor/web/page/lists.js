// The left column: which list is shown, its filters and its pages.

import { filter, set } from "./actions.js";
import { conversationRow } from "./conversations.js";
import { drawCounts } from "./counts.js";
import { byId, empty, html, onClick, redraw, setUpTabs, showTab } from "./dom.js";
import { alertRow } from "./inbox.js";
import { state } from "./state.js";

const TYPING_MILLISECONDS = 200;
const LISTS = {
  alerts: { row: alertRow, cursor: "id", none: "There are no such alerts." },
  conversations: { row: conversationRow, cursor: "updated", none: "No conversation matches." },
};

const fields = byId("filters").elements;
let drawn = null; // The rows on the page.
let typing;

export function drawLists({ filters, pages, rows, watches, counts }) {
  const openCount = counts.reduce((sum, { open }) => sum + open, 0);
  byId("open-count").textContent = openCount || "";
  showTab("list-tabs", filters.list);
  drawFilters(filters, watches, counts);
  drawCounts(counts);
  for (const other of Object.keys(LISTS)) if (other !== filters.list) redraw(byId(other), null, () => null);
  const isCurrent = rows?.filters === filters && rows.pages === pages;
  byId("pager").hidden = !isCurrent || !(rows.hasMore || pages.length);
  if (!isCurrent || !LISTS[filters.list]) return;
  const { row, none } = LISTS[filters.list];
  const list = byId(filters.list);
  const isSameList = drawn?.filters === filters && drawn.pages === pages;
  drawn = { ...rows, items: isSameList && list.matches(":hover") ? steady(rows.items) : rows.items };
  redraw(list, [drawn.items, state.id, state.focus.change], () =>
    drawn.items.length ? drawn.items.map((item) => html("li", {}, row(item))) : empty(none, "li"));
  if (!isSameList) list.scrollTop = 0;
  byId("page-number").textContent = `Page ${pages.length + 1}`;
  byId("newer").disabled = !pages.length;
  byId("older").disabled = !rows.hasMore;
}

/** Under the pointer, rows keep their order, and new ones go at the end until it leaves. */
function steady(items) {
  const place = ({ id }) => drawn.items.findIndex((old) => old.id === id) + 1 || items.length + drawn.items.length;
  return items.toSorted((a, b) => place(a) - place(b));
}

function drawFilters(filters, watches, counts) {
  const open = (name) => counts.find((own) => own.name === name)?.open ?? 0;
  const options = [["", "All watches"], ...watches.map(({ name }) => [name, `${name} (${open(name)})`])];
  // Redrawing would close the menu while someone is choosing from it.
  if (document.activeElement !== fields.watch)
    redraw(fields.watch, options, () => options.map(([value, text]) => html("option", { value }, text)));
  byId("filters").hidden = filters.list === "counts";
  fields.status.hidden = filters.list !== "alerts";
  fields.having.hidden = fields.q.hidden = filters.list !== "conversations";
  for (const name of ["watch", "status", "having", "q"]) {
    if (!typing && fields[name].value !== filters[name]) fields[name].value = filters[name];
  }
  if (fields.watch.selectedIndex < 0) fields.watch.value = "";
}

byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("filters").addEventListener("input", ({ target }) => {
  if (target !== fields.q) return filter({ [target.name]: target.value });
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = null;
    filter({ q: target.value });
  }, TYPING_MILLISECONDS);
});
setUpTabs("list-tabs", (list) => filter({ list, watch: "" }));
onClick("newer", () => set({ pages: state.pages.slice(0, -1) }));
onClick("older", () => set({ pages: [...state.pages, state.rows.items.at(-1)[LISTS[state.filters.list].cursor]] }));
