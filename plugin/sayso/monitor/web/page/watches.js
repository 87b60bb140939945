// The dialog that lists the watches.

import { call, path, send } from "./api.js";
import { byId, empty, html, onClick, redraw } from "./dom.js";
import { openEditor } from "./editor.js";
import { explain, update } from "./sync.js";
import { exactPercent, plural, precision } from "./words.js";

export function drawWatches(watches, counts) {
  redraw(byId("watch-list"), [watches, counts], () =>
    watches.length
      ? watches.map((watch) => row(watch, counts.find(({ name }) => name === watch.name)))
      : empty("There are no watches yet.", "li"));
}

function row(watch, counts) {
  const { name, hypothesis, threshold, ever } = watch;
  const notes = [
    threshold && `from ${exactPercent(threshold)} sure`,
    ever && "stays once it has happened",
    counts && `${counts.open} open · ${precision(counts)}`,
    counts?.rechecking && `checking ${plural(counts.rechecking, "conversation")} again`,
  ];
  const button = (text, kind, onclick) =>
    html("button", { class: kind, "data-key": `${text} ${name}`, "aria-label": `${text} ${name}`, onclick }, text);
  return html("li", {},
    html("div", {},
      html("b", {}, name),
      [hypothesis].flat().map((sentence) => html("p", {}, sentence)),
      html("p", { class: "muted" }, notes.filter(Boolean).join(" · "))),
    button("Edit", "quiet", () => openEditor(watch)),
    button("Remove", "quiet danger", () => remove(name)),
  );
}

async function advising(action) {
  byId("watch-advice").textContent = await action().then(() => "", explain);
  update();
}

const remove = (name) =>
  confirm(`Remove "${name}" with all its alerts and marks?`) && advising(() => call("DELETE", path`watches/${name}`));

onClick("manage", () => byId("watch-dialog").showModal());
onClick("add-watch", () => openEditor());
onClick("export", () => advising(async () => {
  const href = URL.createObjectURL(await (await send("GET", "cases")).blob());
  html("a", { href, download: "cases.jsonl" }).click();
  URL.revokeObjectURL(href);
}));
