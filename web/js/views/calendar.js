// The daily deals screen: the selected day and its month.
import { html, nothing } from "lit-html";
import { shareLink } from "../platform/sharing.js";
import { ui } from "../state/store.js";
import { sendExclusiveCommand, sendUserCommand } from "../transport/commands.js";
import { renderIconButton, renderTextPage } from "./widgets.js";

/** @import {CalendarModel} from "../models.js" */

/**
 * Requests the calendar with `date` selected, unless `date` is empty.
 * @param {string | null} date
 */
const selectDate = (date) => date && sendUserCommand({ do: "calendar", date });

/** @param {CalendarModel} model */
const renderMonth = ({ month, blanks, days, date, earlier, later }) =>
  html`<div class="stepper">
      ${renderIconButton("back", "Month before", () => selectDate(earlier), !earlier)}
      <h2>${month}</h2>
      ${renderIconButton("forward", "Month after", () => selectDate(later), !later)}
    </div>
    <div class="calendar-days">
      ${[..."SMTWTFS"].map((letter) => html`<small aria-hidden="true">${letter}</small>`)}
      ${Array.from({ length: blanks }, () => html`<span></span>`)}
      ${days.map((day) =>
        day.status === "future"
          ? html`<small>${day.number}</small>`
          : html`<button data-status=${day.status} aria-label=${day.accessible_label} aria-pressed=${day.date === date}
              aria-current=${day.date === ui.home.today ? "date" : nothing}
              @click=${() => selectDate(day.date)}><span>${day.number}</span><small>${day.margin}</small></button>`,
      )}
    </div>`;

/** @param {CalendarModel} model */
export function renderCalendar(model) {
  const { heading, status, action, share, streak } = model;
  return renderTextPage(
    "Daily deals",
    html`<section class="selected-day">
        <div class="day-heading"><h2>${heading}</h2><p class="streak">${streak}</p></div>
        <p role="status">${status}</p>
        <div class="row">
          ${action ? html`<button class="primary" @click=${() => sendExclusiveCommand(action.command)}>${action.label}</button>` : nothing}
          ${share ? html`<button @click=${() => shareLink(share.link, share.text)}>${share.label}</button>` : nothing}
        </div>
      </section>
      <section class="calendar">${renderMonth(model)}</section>
      <section>
        <h2>How it works</h2>
        <p>
          Everyone gets the same eight hands each day. Hard plays your cards too, at another table, so luck
          cancels out: score more than Hard does. There are no hints, and no undo.
        </p>
        <p>Finish a day's deals to add it to your streak. A day that you missed can still be played, and counts.</p>
      </section>`,
  );
}
