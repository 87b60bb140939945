// The dialog that finds a user, and reads, searches and forgets their claims.

import { call, path } from "./api.js";
import { byId, empty, html, onClick, redraw } from "./dom.js";
import { about, period } from "./profiles.js";
import { writeRoute } from "./route.js";
import { selectUser, state } from "./state.js";
import { explain, update } from "./sync.js";
import { day, moment, plural, seconds } from "./words.js";

const TYPING_MILLISECONDS = 300;
const CAPTIONS = {
  users: "The people who spoke most recently. Choose one to see what they have told you.",
  claims: "What they have told you, in all their conversations. A quote leads to its turn.",
  search: "The closest claims, best first. They may not be about it.",
};

const dialog = byId("user-dialog");
const fields = byId("user-filters").elements;
let typing;

/** An id opens that user, "" the list of users, and null closes the dialog. */
export function openUser(id) {
  selectUser(id);
  writeRoute({ isNewPlace: true });
  update();
}

export function drawUsers({ id, q, history, found, failure }) {
  if (id === null) return dialog.close();
  if (!dialog.open && !byId("token-dialog").open) dialog.showModal();
  if (redraw(byId("user-title"), id, () => id || "Users")) byId("user-advice").textContent = "";
  byId("all-users").hidden = !id;
  byId("user-history").hidden = !id || Boolean(q.trim());
  fields.q.placeholder = fields.q.ariaLabel = id ? "Search their claims, such as: pets" : "Search ids";
  if (!typing && fields.q.value !== q) fields.q.value = q;
  fields.history.checked = history;
  byId("user-caption").textContent = CAPTIONS[id ? (q.trim() ? "search" : "claims") : "users"];
  redraw(byId("user-rows"), [id, found, failure], () => {
    if (failure || !found) return empty(failure || "Reading…", "li");
    if (!found.length) return empty(id ? "There are no claims." : "Nobody was found. A person is listed once your bot sends a turn with their id as its user.", "li");
    return found.map(id ? claimRow : userRow);
  });
}

function userRow({ id, conversations, updated }) {
  return html("li", {},
    html("button", { class: "user", "data-key": id, onclick: () => openUser(id) },
      html("b", { dir: "auto" }, id),
      html("span", { class: "muted" }, `${plural(conversations, "conversation")} · ${moment(updated)}`)));
}

function claimRow(claim) {
  const { id, text, until, evidence } = claim;
  return html("li", {},
    html("div", {},
      html(until === null ? "p" : "s", { class: "text", dir: "auto" }, text),
      html("p", { class: "muted" }, about(claim), period(claim))),
    html("button", { class: "quiet danger", "data-key": id, "aria-label": `Forget: ${text}`, onclick: () => forget(claim) }, "Forget"),
    evidence.map(quoteLink),
  );
}

function quoteLink({ conversation, turn, quote, said_at }) {
  return html("a", { class: "quote", href: `#${new URLSearchParams({ conversation, turn })}` },
    html("q", { dir: "auto" }, quote),
    html("span", { class: "muted" }, html("bdi", {}, conversation), `, turn ${turn} · ${day(seconds(said_at))}`));
}

async function forget({ id, text }) {
  if (!confirm(`Forget "${text}" for good? The turns stay in their conversations.`)) return;
  const tell = (gone) => (gone.length > 1 ? `It went with ${plural(gone.length - 1, "other claim")} saying the same.` : "");
  byId("user-advice").textContent = await call("DELETE", path`users/${state.user.id}/profile/${id}`).then(tell, explain);
  state.user = { ...state.user }; // An answer that is on its way may still hold it.
  state.loaded = { conversation: state.loaded.conversation };
  update();
}

byId("user-filters").addEventListener("submit", (event) => event.preventDefault());
byId("user-filters").addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  const apply = () => {
    typing = null;
    state.user = { ...state.user, q: fields.q.value, history: fields.history.checked };
    update();
  };
  if (target === fields.q) typing = setTimeout(apply, TYPING_MILLISECONDS);
  else apply();
});
dialog.addEventListener("cancel", () => openUser(null));
onClick("close-users", () => openUser(null));
onClick("users", () => openUser(""));
onClick("all-users", () => openUser(""));
