// The clause graph. Utterances run down the left, and each one's terms branch out to the right.

import { byId, empty, redraw, svg } from "./dom.js";
import { words } from "./words.js";

const ROW = 38;
const GAP = 50; // Between columns: room for a relation's name.
const MARGIN = 14;
const LETTER = 6.9;
const LONGEST = 20;

const shorten = (text) => (text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text);

export function drawGraph(graph, chosenTurn) {
  const panel = byId("graph");
  const drawn = redraw(panel, [graph, chosenTurn], () =>
    graph?.nodes.length ? picture(graph, chosenTurn) : empty("The clauses of each turn are drawn here."),
  );
  const band = drawn && panel.querySelector(".chosen");
  if (band) panel.scrollTop = band.y.baseVal.value - Math.max(0, (panel.clientHeight - band.height.baseVal.value) / 2);
}

function describe(node) {
  const isUtterance = node.sort === "utterance";
  const name = isUtterance ? `${node.turn} · ${node.speaker}` : `${node.positive ? "" : "not "}${node.name}`;
  const marks = [node.tense, node.mood].filter((mark) => mark && mark !== "present" && mark !== "asserted");
  const detail = isUtterance ? [words(node.name)] : [...node.properties, ...marks];
  const lines = [name, detail.join(", ")].filter(Boolean).map(shorten);
  const width = Math.max(lines[0].length * LETTER, (lines[1]?.length ?? 0) * LETTER * 0.8) + 18;
  return { ...node, lines, width: isUtterance ? 124 : width, height: lines.length > 1 ? 32 : 24 };
}

/** A tidy tree for each utterance. A term that two clauses share is placed once, and gets both edges. */
function place(nodes, edges) {
  const outgoing = Map.groupBy(edges.filter((edge) => edge.predicate !== "follow"), (edge) => edge.source);
  let y = MARGIN + ROW / 2;
  const grow = (node, x) => {
    const children = (outgoing.get(node.id) ?? []).map((edge) => nodes[edge.target]).filter((child) => !child.x);
    node.x = x;
    for (const child of children) child.x = x + node.width + GAP;
    for (const child of new Set(children)) grow(child, child.x);
    node.y = children.length ? (children[0].y + children.at(-1).y) / 2 : (y += ROW) - ROW;
  };
  for (const node of nodes) {
    if (node.sort === "utterance" && node.id > 0) y += MARGIN;
    if (!node.x) grow(node, node.sort === "utterance" ? MARGIN : MARGIN + nodes[0].width + GAP);
  }
  return { width: Math.max(...nodes.map((node) => node.x + node.width)) + 2 * MARGIN, height: y };
}

function picture(graph, chosenTurn) {
  const nodes = graph.nodes.map(describe);
  const size = place(nodes, graph.edges);
  const rows = nodes.filter((node) => node.turn === chosenTurn).map((node) => node.y);
  const [top, bottom] = [Math.min(...rows) - ROW / 2 - 4, Math.max(...rows) + ROW / 2 + 4];
  const clauses = graph.edges.map((e) => `${e.predicate}(${nodes[e.source].name}, ${nodes[e.target].name})`);
  return svg("svg", { ...size, role: "img", "aria-label": clauses.join("; ") },
    svg("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: "auto" },
      svg("path", { d: "M0 0 8 4 0 8z" })),
    rows.length > 0 && svg("rect", { class: "chosen", y: top, width: "100%", height: bottom - top }),
    graph.edges.map((edge) => link(edge.predicate, nodes[edge.source], nodes[edge.target])),
    nodes.map(box),
  );
}

function link(predicate, from, to) {
  if (predicate === "follow") {
    const d = `M${from.x + from.width / 2} ${from.y - from.height / 2}V${to.y + to.height / 2}`;
    return svg("path", { class: "edge follow", d }, svg("title", {}, predicate));
  }
  const { d, ...label } = (to.x === from.x + from.width + GAP ? branch : crossing)(from, to);
  return [svg("path", { class: "edge", d }), svg("text", { class: "relation", ...label }, shorten(predicate))];
}

function branch(from, to) {
  const start = from.x + from.width;
  const d = `M${start} ${from.y}C${start + 14} ${from.y} ${start + 4} ${to.y} ${to.x} ${to.y}`;
  return { d, x: to.x - 7, y: to.y + (to.y > from.y ? 12 : -5), "text-anchor": "end" };
}

/** To a term that was placed under another clause. It leaves by a corner, clear of the branches. */
function crossing(from, to) {
  const direction = to.y > from.y ? 1 : -1;
  const [x, y] = [from.x + from.width - 10, from.y + (direction * from.height) / 2];
  const isAhead = to.x > x;
  const end = isAhead ? to.x : to.x + to.width;
  const d = `M${x} ${y}Q${isAhead ? x : Math.max(x, end + GAP / 2)} ${to.y} ${end} ${to.y}`;
  return { d, x: x + 6, y: y + direction * 14 + 3 };
}

function box({ sort, positive, phrase, lines, x, y, width, height }) {
  const middle = x + width / 2;
  return svg("g", { class: `node ${sort}${positive ? "" : " negated"}` },
    svg("title", {}, phrase),
    svg("rect", { x, y: y - height / 2, width, height, rx: sort === "entity" ? 12 : 6 }),
    svg("text", { x: middle, y: y + (lines[1] ? -2 : 4) }, lines[0]),
    lines[1] && svg("text", { class: "marks", x: middle, y: y + 10 }, lines[1]),
  );
}
