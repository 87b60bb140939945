// How often each watch has fired, today and day by day, and how often it was right.

import { filter } from "./actions.js";
import { byId, empty, html, redraw } from "./dom.js";
import { day, midnight, plural, precision } from "./words.js";

const DAY_SECONDS = 86_400;

export function drawCounts(counts) {
  redraw(byId("counts"), [counts, midnight()], () =>
    counts.length
      ? [html("li", { class: "caption muted" }, `One bar a day, for the last ${counts[0].days.length} days.`),
        counts.map((own) => html("li", {}, row(own)))]
      : empty("There are no watches yet.", "li"));
}

function row(own) {
  const { name, open, total, days } = own;
  const dayOf = (position) => day(midnight() + DAY_SECONDS * (position - days.length + 1.5));
  const bar = (count, position) =>
    html("span", { title: `${dayOf(position)}: ${plural(count, "alert")}` },
      html("i", { style: { height: `${(100 * count) / Math.max(1, ...days)}%` } }));
  return html("button", { "data-key": name, onclick: () => filter({ list: "alerts", watch: name, status: "all" }) },
    html("span", { class: "line" }, html("b", {}, name), html("span", { class: "today" }, `${days.at(-1)} today`)),
    html("span", { class: "bars", role: "img", "aria-label": `Each day since ${dayOf(0)}: ${days.join(", ")}` }, days.map(bar)),
    html("span", { class: "muted" }, `${open} open · ${total} in all · ${precision(own)}`),
  );
}
