// Wires the panels to the state, and the user's actions to the API.

import { Refusal, call, follow, path, token } from "./api.js";
import { clock, drawConversations, drawFilter } from "./conversations.js";
import { byId, html, plural, redraw } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawProfiles } from "./profiles.js";
import {
  TURNS_AT_ONCE, address, answer, evidence, focus, graphTurn, loadConversation, loadDetail, loadLists, select, state,
} from "./state.js";
import { drawTimeline } from "./timeline.js";
import { drawTranscript, revealTurn } from "./transcript.js";
import { drawWatches, setUpWatches } from "./watches.js";
import { drawWhy } from "./why.js";

const POLL_MILLISECONDS = 1000;
const PROBLEM_MILLISECONDS = 8000;
const TITLE = document.title;

const actions = {
  explain: (change) => setFocus({ change: change.id }),
  explainWatch: (watch) => setFocus({ watch }),
  chooseTurn(turn) {
    state.turn = turn;
    update();
    revealTurn(turn);
  },
  showEarlier() {
    state.last += TURNS_AT_ONCE;
    update();
  },
  reset: (watch) => attempt(async () => {
    await call("POST", address() + path`/watches/${watch}/reset`);
    select(state.id, { watch });
  }),
  deleteTurn: (turn) => confirm(`Delete turn ${turn} for good?`) && attempt(async () => {
    await call("DELETE", `${address()}/turns/${turn}`);
    select(state.id);
  }),
};

function draw() {
  const { conversation, id, summaries, watches } = state;
  drawFilter(watches, state.filter);
  drawConversations(summaries, id, state.filter !== "", open);
  drawWatches(watches, update);
  drawTranscript(conversation, evidence(), state.turn, actions);
  drawTimeline(conversation, focus(), actions);
  drawWhy(answer(), actions);
  drawGraph(state.graph, graphTurn());
  drawProfiles(state.profiles, (claim) => setFocus({ claim }));
  const speakers = [...new Set([...(conversation?.speakers ?? []), "user", "bot"])];
  redraw(byId("speakers"), speakers, () => speakers.map((value) => html("option", { value })));
  const turns = conversation?.turns.at(-1)?.index + 1;
  byId("title").textContent = id ?? "No conversation yet";
  byId("subtitle").textContent = turns ? `${plural(turns, "turn")} · began at ${clock(conversation.started)}` : "";
  byId("delete").hidden = !conversation;
}

/** One run at a time. A call during a run asks for one more. */
function inTurn(task) {
  let isRunning = false;
  let isBehind = false;
  return async () => {
    isBehind = true;
    if (isRunning || byId("token-dialog").open) return;
    isRunning = true;
    try {
      while (isBehind) {
        isBehind = false;
        await task();
        draw();
      }
    } catch (error) {
      showConnection(error.status === 429 ? "Busy" : error.status === 401 ? "Locked" : "Reconnecting");
      if (error.status === 401) askForToken();
    } finally {
      isRunning = false;
    }
  };
}

// On its own, so that a slow profile keeps no new turn off the page, and no deleted one on it.
const syncDetail = inTurn(loadDetail);

const sync = inTurn(async () => {
  await loadLists();
  if (!state.id && state.summaries.length) select(state.summaries[0].id);
  await loadConversation();
  showConnection("Live");
  syncDetail();
});

/** Draw what is known at once, then fetch what is missing. */
function update() {
  draw();
  sync();
}

function showConnection(text) {
  redraw(byId("connection"), text, () => text);
  byId("connection").classList.toggle("live", text === "Live");
}

function askForToken() {
  byId("token-advice").textContent = token.get() ? "That token is wrong." : "";
  byId("token-dialog").showModal();
}

let problemTimer;

async function attempt(action) {
  clearTimeout(problemTimer);
  byId("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    byId("problem").textContent = error instanceof Refusal ? error.message : "The monitor cannot be reached.";
    problemTimer = setTimeout(() => (byId("problem").textContent = ""), PROBLEM_MILLISECONDS);
  }
  update();
}

function setFocus(chosen) {
  select(state.id, chosen);
  update();
  revealTurn(evidence()[0]?.turn);
}

function open(id, chosen) {
  select(id, chosen);
  history.replaceState(null, "", id ? `#${new URLSearchParams({ conversation: id })}` : "#");
  update();
}

const openLinked = () => open(new URLSearchParams(location.hash.slice(1)).get("conversation"));
const begin = () => open(`typed-${Date.now().toString(36)}`);

let unseenAlerts = 0;

function announce(change) {
  if (!document.hidden) update();
  if (change.verdict.label !== "entailed") return;
  if (document.hidden) document.title = `(${++unseenAlerts}) ${TITLE}`;
  redraw(byId("latest"), change.id, () =>
    html("button", { "data-key": "latest", onclick: () => open(change.conversation, { change: change.id }) },
      html("span", { class: "chip entailed" }, change.name),
      html("span", { class: "sentence" }, change.verdict.hypothesis),
      html("span", { class: "muted" }, `${change.conversation} · ${clock(change.time)}`)));
}

function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => action(Object.fromEntries(new FormData(event.target)), event.target));
  });
}

onSubmit("say", async (turn, form) => {
  if (!state.id) begin();
  form.elements.text.value = "";
  await call("POST", `${address()}/turns`, turn).catch((error) => {
    form.elements.text.value ||= turn.text;
    throw error;
  });
  byId("transcript").scrollTop = byId("transcript").scrollHeight;
});

onSubmit("ask", async ({ question }) => {
  if (!state.conversation) throw new Refusal(404, "There is nothing to ask about yet. Type a turn first.");
  const { epoch } = state.conversation;
  const when = `at turn ${state.conversation.turns.at(-1)?.index}`;
  const answer = /\?\p{L}/u.test(question)
    ? { pattern: question, matches: await call("POST", `${address()}/find`, { pattern: question }) }
    : { when, verdict: await call("POST", `${address()}/ask`, { hypothesis: question }) };
  if (epoch === state.conversation?.epoch) setFocus({ answer });
});

onSubmit("token-form", (fields, form) => {
  token.set(fields.token);
  form.reset();
  byId("token-dialog").close();
});

byId("begin").addEventListener("click", () => {
  begin();
  byId("say").elements.text.focus();
});

byId("delete").addEventListener("click", () => confirm(`Delete ${state.id} for good?`) && attempt(async () => {
  await call("DELETE", address());
  open(null);
}));

byId("filter").addEventListener("change", (event) => {
  state.filter = event.target.value;
  update();
});

const tabs = document.querySelectorAll("[role=tab]");
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    state.tab = tab.dataset.key;
    for (const other of tabs) {
      other.ariaSelected = other === tab;
      other.tabIndex = other === tab ? 0 : -1;
      byId(other.dataset.key).hidden = other !== tab;
    }
    update();
  });
}

document.addEventListener("visibilitychange", () => {
  [unseenAlerts, document.title] = [0, TITLE];
  update();
});
addEventListener("hashchange", openLinked);
setUpWatches(update);
openLinked();
follow(announce);
setInterval(() => document.hidden || update(), POLL_MILLISECONDS);
