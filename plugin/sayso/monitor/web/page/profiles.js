// What each participant stands behind, and what they no longer do.

import { byId, empty, html, redraw } from "./dom.js";
import { KINDS, SPANS, moment, percent, seconds } from "./words.js";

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

export const about = ({ topic, kind }) => html("span", { class: "tag", title: `About ${KINDS[kind]}` }, topic);

/** When a claim was made, and how long it holds. */
export function period({ span, until, said_at, lapses_at }) {
  const lapse = lapses_at && seconds(lapses_at);
  const holding = lapse ? `${SPANS[span]}, until ${moment(lapse)}` : SPANS[span];
  const ended = lapse && lapse <= Date.now() / 1000 ? `ran out ${moment(lapse)}` : "no longer holds";
  return [until === null ? holding : ended, said_at && `said ${moment(seconds(said_at))}`].filter(Boolean).join(" · ");
}

function row(claim, showClaim) {
  const { text, probability, since, until } = claim;
  const hasEnded = until !== null;
  return html("button", { class: "claim", "data-key": `${since} ${text}`, onclick: () => showClaim(claim) },
    html(hasEnded ? "s" : "span", { class: "text" }, text),
    html("span", { class: "muted" }, hasEnded ? `turns ${since} to ${until}` : `turn ${since} · ${percent(probability)}`),
    html("span", { class: "muted" }, about(claim), period(claim)),
  );
}
