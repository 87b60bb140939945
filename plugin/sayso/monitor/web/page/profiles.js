// What each participant stands behind, and what they no longer do.

import { byId, empty, html, redraw } from "./dom.js";
import { KINDS, percent } from "./words.js";

export function drawProfiles(profiles, showClaim) {
  redraw(byId("profiles"), profiles, () =>
    profiles?.length
      ? profiles.map(([speaker, claims]) => [
          html("h3", {}, speaker),
          claims.length ? claims.map((claim) => row(claim, showClaim)) : html("p", { class: "muted" }, "No claims yet."),
        ])
      : empty("What each participant has claimed is listed here."),
  );
}

function row(claim, showClaim) {
  const { text, kind, probability, since, until } = claim;
  const hasEnded = until !== null;
  return html("button", { class: "claim", "data-key": `${since} ${text}`, onclick: () => showClaim(claim) },
    html("span", { class: "tag", title: `About ${KINDS[kind]}` }, kind),
    html(hasEnded ? "s" : "span", { class: "text" }, text),
    html("span", { class: "muted" }, hasEnded ? `turns ${since} to ${until}` : `turn ${since} · ${percent(probability)}`),
  );
}
