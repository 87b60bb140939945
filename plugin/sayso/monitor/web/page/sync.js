// Fetches and draws in turn, and says how the connection is.

import { Refusal, token } from "./api.js";
import { byId, redraw } from "./dom.js";
import { loadConversation, loadDetail, loadLists, loadUser } from "./load.js";
import { state } from "./state.js";
import { moment } from "./words.js";

const PROBLEM_MILLISECONDS = 8000;
const CONNECTION = { 401: "Locked", 429: "Busy" };

let draw;
let lastHeard;
let problemTimer;

export const drawWith = (drawPage) => (draw = drawPage);

/** One run at a time. A call during a run asks for one more. */
function inTurn(task, onFailure) {
  let isRunning = false;
  let isBehind = false;
  return async () => {
    isBehind = true;
    if (isRunning || byId("token-dialog").open) return;
    isRunning = true;
    while (isBehind) {
      isBehind = false;
      await task().catch(onFailure);
      draw();
    }
    isRunning = false;
  };
}

const syncLists = inTurn(async () => {
  await loadLists();
  lastHeard = Date.now() / 1000;
  showConnection("Live", "");
}, showFailure);

// Each on its own, so that a long replay keeps no alert off the page, and a slow profile no deleted turn on it.
const syncConversation = inTurn(async () => {
  await loadConversation();
  state.failure = "";
  syncDetail();
}, (error) => (state.failure = explain(error)));
const syncDetail = inTurn(loadDetail, (error) => (state.failure = explain(error)));
const syncUser = inTurn(loadUser, (error) => (state.user.failure = explain(error)));

/** Draw what is known at once, then fetch what is missing. */
export function update() {
  draw();
  syncLists();
  syncConversation();
  syncUser();
}

export const explain = (error) => (error instanceof Refusal ? error.message : "The monitor cannot be reached.");

/** Do what the user asked, and say why if that fails. */
export async function attempt(action) {
  clearTimeout(problemTimer);
  byId("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    byId("problem").textContent = explain(error);
    problemTimer = setTimeout(() => (byId("problem").textContent = ""), PROBLEM_MILLISECONDS);
  }
  state.news += 1;
  update();
}

function showFailure(error) {
  const age = lastHeard ? ` What you see is from ${moment(lastHeard)}, and new alerts are not shown.` : "";
  showConnection(CONNECTION[error.status] ?? "Offline", error.status === 401 ? "" : explain(error) + age);
  if (error.status !== 401 || byId("token-dialog").open) return;
  byId("token-advice").textContent = token.get() ? "That token is wrong." : "";
  byId("token-dialog").showModal();
}

function showConnection(text, outage) {
  redraw(byId("connection"), text, () => text);
  byId("connection").classList.toggle("live", text === "Live");
  redraw(byId("outage"), outage, () => outage);
}
