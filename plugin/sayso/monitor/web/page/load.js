// Keeps the state in step with the monitor.

import { call, path } from "./api.js";
import { address, graphTurn, settleFocus, state, turnCount, turnInView } from "./state.js";
import { midnight } from "./words.js";

const ROWS_AT_ONCE = 50;
const GRAPH_TURNS = 12;
const PATIENCE_MILLISECONDS = 10_000;
const COSTLY_MILLISECONDS = 5000; // How often counts and searches are repeated when nothing is known to have changed.
const READING_MILLISECONDS = 2000; // A turn that has been on the page for less has not been seen.

const query = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
const get = (address) => call("GET", address, undefined, AbortSignal.timeout(PATIENCE_MILLISECONDS));
const rarely = () => [state.news, Math.floor(Date.now() / COSTLY_MILLISECONDS)];

/** Fetch `state[part]` again only if what it depends on has changed. */
async function load(part, dependencies, fetchPart) {
  const { loaded } = state;
  const signature = JSON.stringify(dependencies);
  if (loaded[part] === signature) return;
  const value = await fetchPart();
  loaded[part] = signature;
  if (loaded === state.loaded) state[part] = value; // Or it is out of date already.
}

export async function loadLists() {
  state.watches = await get("watches");
  [state.latest] = await get("alerts?status=open&limit=1");
  await load("counts", [rarely(), state.watches], () => get(`alerts/counts?today=${midnight()}`));
  const { filters, pages } = state;
  await load("rows", [filters, pages, filters.q ? rarely() : Date.now()], async () => {
    const found = filters.list === "counts" ? [] : await get(listAddress(filters, pages.at(-1)));
    return { filters, pages, items: found.slice(0, ROWS_AT_ONCE), hasMore: found.length > ROWS_AT_ONCE };
  });
}

function listAddress({ list, watch: name, status, having, q }, before) {
  const watch = state.watches.some((known) => known.name === name) && name;
  const own = list === "alerts" ? { status: status !== "all" && status } : { label: having, q: q.trim() };
  return `${list}?${query({ watch, ...own, before, limit: ROWS_AT_ONCE + 1 })}`;
}

export async function loadConversation() {
  if (!state.id) return;
  const { id, conversation: before } = state;
  const [{ revision, started } = {}] = await get(`conversations?${query({ id })}`);
  if (id !== state.id) return;
  await load("conversation", [revision, started, state.watches, state.last], () =>
    revision ? call("GET", `${address()}?last=${state.last}`).catch(noneIfGone) : null);
  if (id !== state.id || before === state.conversation) return;
  if (before && before.epoch !== state.conversation?.epoch) dropDerived();
  settleFocus();
  const seen = turnCount();
  if (before) setTimeout(() => id === state.id && (state.seen = seen), READING_MILLISECONDS);
  else state.seen = seen;
  if (turnInView() < state.conversation?.turns[0]?.index) state.last = seen - turnInView();
}

function noneIfGone(error) {
  if (error.status !== 404) throw error;
  return null;
}

/** Anybody may have deleted the words that these repeat. What is still on its way is dropped too. */
function dropDerived() {
  if (state.focus.answer || state.focus.claim) state.focus = {};
  Object.assign(state, { graph: null, profiles: null, loaded: { conversation: state.loaded.conversation } });
}

export async function loadDetail() {
  if (!state.conversation) return;
  const { revision, speakers } = state.conversation;
  const base = address();
  if (state.tab === "graph") {
    const since = Math.max(0, graphTurn() - GRAPH_TURNS);
    return load("graph", [revision, since], () => call("GET", `${base}/graph?since=${since}&limit=${2 * GRAPH_TURNS}`));
  }
  return load("profiles", [revision], async () => {
    const profiles = [];
    for (const name of speakers) profiles.push([name, await call("GET", base + path`/profile/${name}?history=true`)]);
    return profiles.sort(([, a], [, b]) => b.length - a.length);
  });
}

const fetched = new WeakMap();

export async function loadUser() {
  const { user } = state;
  const signature = JSON.stringify(rarely());
  if (user.id === null || fetched.get(user) === signature) return;
  const q = user.q.trim();
  const address = user.id ? path`users/${user.id}/profile?` + query({ q, history: user.history && !q }) : `users?${query({ q })}`;
  Object.assign(user, { found: await call("GET", address), failure: "" });
  fetched.set(user, signature);
}
