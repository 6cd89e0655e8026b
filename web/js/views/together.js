// The screens that lead to a game for several people: the ways to play together, and the seats.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { showJoinScreen } from "../controllers/joining.js";
import { sendExclusiveCommand, sendUserCommand } from "../transport/commands.js";
import { renderPicture, renderPortrait } from "./portrait.js";
import { renderRadioGroup, renderSwitch, renderTextPage } from "./widgets.js";

/** @import {Choice, HelpSwitch, NameSeatCommand, SeatChoiceModel, SeatingModel, TeamModel} from "../models.js" */

/**
 * Renders the button for one way of playing together, such as on this device.
 * @param {string} picture @param {string} title @param {string} note @param {() => unknown} action
 */
const renderWayButton = (picture, title, note, action) =>
  html`<button class="way-button" @click=${action}>${renderPicture(picture)}<span>${title} <small>${note}</small></span></button>`;

/** Renders the page that offers the ways to play with other people. */
export const renderTogether = () =>
  renderTextPage(
    "Play together",
    html`<section>
      <p>For two to four people. Computers fill the other seats.</p>
      ${renderWayButton("mobile-phone", "On this device…", "Pass it from one to the next. The cards are hidden between turns.", () => sendExclusiveCommand({ do: "seating" }))}
      ${renderWayButton("mobile-phone-with-arrow", "On their own devices…", "You invite the others. Everyone holds their own cards, on the same Wi-Fi.", () => sendExclusiveCommand({ do: "open_lobby" }))}
      ${renderWayButton("camera", "Join a table…", "Someone else is inviting you, and their screen shows a code.", showJoinScreen)}
    </section>`,
  );

/**
 * Renders the selector of who plays `seat`, with a name field if it has one.
 * @param {SeatChoiceModel} model
 */
function renderSeatChoice({ seat, label, portrait, choices, name_field }) {
  /** @param {Event} event */
  const selectPlayer = ({ target }) =>
    sendUserCommand(choices[/** @type {HTMLSelectElement} */ (target).selectedIndex].command);
  /** @param {Event} event */
  const sendName = ({ target }) =>
    sendUserCommand({
      do: "name_seat",
      seat: /** @type {NameSeatCommand["seat"]} */ (seat),
      name: /** @type {HTMLInputElement} */ (target).value,
    });
  const selectedLabel = choices.find((choice) => choice.is_selected)?.label;
  return html`<div class="seat-choice">
    ${renderPortrait(portrait)}
    <div class="button select-button">
      <span aria-hidden="true">${selectedLabel}</span>
      <select aria-label=${label} @change=${selectPlayer}>
        ${choices.map((choice) => html`<option .selected=${live(choice.is_selected)}>${choice.label}</option>`)}
      </select>
    </div>
    ${
      name_field
        ? html`<input class="name-field" aria-label="${label}: name" placeholder=${name_field.placeholder} maxlength=${name_field.max_length}
            autocomplete="off" autocapitalize="words" .value=${name_field.text} @change=${sendName} />`
        : nothing
    }
  </div>`;
}

/** @param {TeamModel} team */
const renderTeam = ({ title, seats }) =>
  html`${title ? html`<h3>${title}</h3>` : nothing}${seats.map(renderSeatChoice)}`;

/**
 * Renders a radio group in which each of `choices` sends its command.
 * @param {string} legend @param {Choice[]} choices
 */
const renderChoices = (legend, choices) =>
  renderRadioGroup(
    legend,
    choices.map(({ label }, index) => [index, label]),
    choices.findIndex((choice) => choice.is_selected),
    (index) => sendUserCommand(choices[index].command),
  );

/**
 * Renders a switch that allows one kind of help at the table, such as hints, with its description.
 * @param {HelpSwitch} model
 */
export const renderHelpSwitch = ({ toggle, meaning }) =>
  html`<div class="switch-option">
    ${renderSwitch(toggle.label, toggle.is_selected, () => sendUserCommand(toggle.command))}<small>${meaning}</small>
  </div>`;

/** @param {SeatingModel} model */
export const renderSeatingForm = ({
  table_sizes,
  arrangements,
  teams,
  help_switches,
  rules_title,
  rules_note,
}) =>
  html`<section><h2>${rules_title}</h2><small>${rules_note}</small></section>
      <section class="seating">
        <h2>Who is playing?</h2>
        ${renderChoices("Seats at the table", table_sizes)}
        ${arrangements.length ? renderChoices("The two of you play as", arrangements) : nothing} ${teams.map(renderTeam)}
      </section>
      <section>
        <h2>Help at the table</h2>
        ${help_switches.map(renderHelpSwitch)}
      </section>
      <div class="start-bar"><button class="primary" @click=${() => sendExclusiveCommand({ do: "begin_together" })}>Start</button></div>`;

/**
 * Renders the page that assigns the seats for a game on one device.
 * @param {SeatingModel} model
 */
export const renderSeating = (model) => renderTextPage(model.title, renderSeatingForm(model));
