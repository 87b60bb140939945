// Elements are built from strings as text, never as markup. The page's security policy enforces it.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child);

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const empty = (text, tag = "p") => html(tag, { class: "empty" }, text);

export const onClick = (id, action) => byId(id).addEventListener("click", () => action());

export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action(Object.fromEntries(new FormData(event.target)), event.target);
  });
}

/** A tab's key is the id of its panel. */
export function setUpTabs(id, choose) {
  for (const tab of byId(id).children) tab.addEventListener("click", () => choose(tab.dataset.key));
}

export function showTab(id, chosen) {
  for (const tab of byId(id).children) {
    const isChosen = tab.dataset.key === chosen;
    tab.ariaSelected = isChosen;
    tab.tabIndex = isChosen ? 0 : -1;
    byId(tab.dataset.key).hidden = !isChosen;
  }
}

const shown = new WeakMap();
const stops = (container) => [...container.querySelectorAll("[data-key]")];

/** Redraw only if `data` has changed, and keep the keyboard's place. */
export function redraw(container, data, draw) {
  const signature = JSON.stringify(data);
  if (shown.get(container) === signature) return false;
  shown.set(container, signature);
  const hadFocus = container.contains(document.activeElement);
  const key = hadFocus && document.activeElement.dataset.key;
  container.replaceChildren(...present([draw()]));
  const all = stops(container);
  const stop =
    all.find((item) => item.dataset.key === key) ?? all.find((item) => item.ariaCurrent === "true") ?? all[0];
  if ("roving" in container.dataset) for (const item of all) item.tabIndex = item === stop ? 0 : -1;
  if (hadFocus) stop?.focus({ preventScroll: true });
  return true;
}

// A list is one stop for the Tab key, and the arrow keys move within it.
document.addEventListener("keydown", (event) => {
  const container = event.target.closest("[data-roving]");
  const all = container ? stops(container) : [];
  const at = all.indexOf(event.target);
  const steps = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1 };
  const next = all[{ ...steps, Home: 0, End: all.length - 1 }[event.key]];
  if (at < 0 || !next || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.target.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
});
