// Wires the panels to the state, and the page's fixed controls to the actions.

import * as actions from "./actions.js";
import { follow, token } from "./api.js";
import { announce, drawBanner } from "./banner.js";
import { byId, html, onClick, onSubmit, redraw, setUpTabs, showTab } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawLists } from "./lists.js";
import { drawProfiles } from "./profiles.js";
import { readRoute } from "./route.js";
import { answer, evidence, graphTurn, state, turnCount, turnInView } from "./state.js";
import { attempt, drawWith, update } from "./sync.js";
import { drawTimeline } from "./timeline.js";
import { drawTranscript, revealTurn } from "./transcript.js";
import { drawUsers, openUser } from "./users.js";
import { drawWatches } from "./watches.js";
import { drawWhy } from "./why.js";
import { moment, plural } from "./words.js";

const POLL_MILLISECONDS = 1000;

drawWith(() => {
  const { conversation, id } = state;
  document.body.classList.toggle("is-reading", Boolean(id));
  drawBanner(state.latest);
  drawLists(state);
  drawWatches(state.watches, state.counts);
  drawUsers(state.user);
  drawHeading(id, conversation);
  drawWhy(answer());
  drawTranscript(conversation, evidence(), state.turn);
  drawTimeline(conversation, state.focus);
  showTab("detail-tabs", state.tab);
  drawGraph(state.graph, graphTurn());
  drawProfiles(state.profiles, (claim) => actions.setFocus({ claim }));
  state.isRevealed ||= revealTurn(turnInView());
});

function drawHeading(id, conversation) {
  const speakers = [...new Set([...(conversation?.speakers ?? []), "user", "bot"])];
  redraw(byId("speakers"), speakers, () => speakers.map((value) => html("option", { value })));
  byId("title").textContent = id ?? "No conversation is open";
  const summary = conversation && `${plural(turnCount(), "turn")} · began ${moment(conversation.started)}`;
  byId("subtitle").textContent = state.failure || (summary ?? "");
  const users = conversation?.users ?? [];
  redraw(byId("named"), users, () => users.map((user) =>
    html("button", { class: "chip match", "data-key": user, onclick: () => openUser(user) }, `User: ${user}`)));
  byId("delete").hidden = !conversation;
}

onSubmit("say", (turn, form) => attempt(async () => {
  form.elements.text.value = "";
  await actions.say(turn).catch((error) => {
    form.elements.text.value ||= turn.text;
    throw error;
  });
  byId("transcript").scrollTop = byId("transcript").scrollHeight;
}));

onSubmit("ask", ({ question }) => attempt(() => actions.ask(question)));

onSubmit("token-form", (fields, form) => {
  token.set(fields.token);
  form.reset();
  byId("token-dialog").close();
  update();
});

onClick("begin", () => {
  actions.begin();
  byId("say").elements.text.focus();
});
onClick("leave", () => actions.open(null));
onClick("delete", actions.deleteConversation);
onClick("help", () => byId("help-dialog").showModal());
setUpTabs("detail-tabs", (tab) => actions.set({ tab }));

function followRoute() {
  readRoute();
  update();
}

document.addEventListener("visibilitychange", update);
addEventListener("popstate", followRoute);
followRoute();
follow((change) => {
  state.news += 1;
  announce(change);
  if (!document.hidden) update();
});
setInterval(() => document.hidden || update(), POLL_MILLISECONDS);
