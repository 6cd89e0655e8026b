// The host's screen before a game with guests: the invitation, then the seats.
import { html, nothing } from "lit-html";
import { renderInvitation } from "./pairing.js";
import { renderSeatingForm } from "./together.js";
import { renderIcon, renderTextPage } from "./widgets.js";

/** @param {import("../models.js").LobbyModel} model */
export const renderLobby = ({ seating, arrivals, has_free_seat }) =>
  renderTextPage(
    seating.title,
    html`<section class=${arrivals.length ? "" : "is-awaiting-guest"}>
        <div class="arrivals" role="status">${arrivals.map((text) => html`<p>${renderIcon("tick")}${text}</p>`)}</div>
        ${arrivals.length ? html`<p>Tap Start when everyone is here. The seats can be changed below.</p>` : nothing}
        ${arrivals.length ? nothing : html`<p>Everyone needs the same Wi-Fi or hotspot.</p>`}
        ${arrivals.length && has_free_seat ? html`<h2>Anyone else?</h2>` : nothing}
        ${renderInvitation(arrivals.length ? "The next guest" : "Your guest")}
      </section>
      ${renderSeatingForm(seating)}`,
  );
