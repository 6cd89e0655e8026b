// The people who play on this device: their list, the form for one, and the ways to reach them.
import { html, nothing } from "lit-html";
import { ui } from "../state/store.js";
import { sendExclusiveCommand } from "../transport/commands.js";
import { renderPortrait } from "./portrait.js";
import { renderTextPage } from "./widgets.js";

/** @import {ProfileForm, ProfileLine, ProfileList} from "../models.js" */

const openProfiles = () => sendExclusiveCommand({ do: "profiles" });

/** Renders the menu's button that names the active profile. A lone player has none. */
export function renderProfileSwitch() {
  const { person } = ui.home;
  if (!person) return nothing;
  return html`<button class="profile-switch" @click=${openProfiles}>
    ${renderPortrait(person.portrait)}<span>Playing as ${person.name}</span> <small>Change</small>
  </button>`;
}

/** Renders the section of the settings that leads to the list of profiles. */
export const renderProfileSection = () =>
  html`<section>
    <h2>People</h2>
    <p>Everyone who plays on this device can have their own games, rating, lessons and settings.</p>
    <button @click=${openProfiles}>Add or change people</button>
  </section>`;

/** @param {ProfileLine} line */
const renderProfileLine = ({ name, portrait, note, is_active }) =>
  html`<div class="profile-line">
    <button class="list-button" aria-current=${is_active} @click=${() => sendExclusiveCommand({ do: "switch_profile", name })}>
      ${renderPortrait(portrait)}<span>${name} <small>${is_active ? "Playing now. " : ""}${note}</small></span>
    </button>
    <button aria-label="Edit ${name}" @click=${() => sendExclusiveCommand({ do: "edit_profile", name })}>Edit</button>
  </div>`;

/** @param {ProfileList} model */
export const renderProfileList = ({ lines }) =>
  renderTextPage(
    "People",
    html`<section>
      <p>${lines.length > 1 ? "Tap your name to play as yourself." : "Only one person plays here so far."}</p>
      ${lines.map(renderProfileLine)}
      <button @click=${() => sendExclusiveCommand({ do: "edit_profile" })}>Add a person</button>
    </section>`,
  );

/** @param {ProfileForm} model */
export function renderProfileForm(model) {
  const { title, name, portrait, previous_name, portraits, max_name_length, can_remove } = model;
  /** @param {SubmitEvent} event */
  function submitForm(event) {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const fields = { name: String(data.get("name")), portrait: String(data.get("portrait")) };
    sendExclusiveCommand({ do: "save_profile", ...fields, previous_name });
  }
  return renderTextPage(
    title,
    html`<section>
      <form class="profile-form" @submit=${submitForm}>
        <label><b>Name</b><input class="name-field" name="name" maxlength=${max_name_length} autocomplete="off" autocapitalize="words" value=${name} /></label>
        <fieldset class="radio-group portrait-picker">
          <legend>Picture</legend>
          <div>
            ${portraits.map(
              ([key, label]) =>
                html`<label><input type="radio" name="portrait" value=${key} aria-label=${label} ?checked=${key === portrait} /><span>${renderPortrait(key)}</span></label>`,
            )}
          </div>
        </fieldset>
        <button class="primary">Save</button>
      </form>
      ${can_remove ? html`<button @click=${() => sendExclusiveCommand({ do: "remove_profile", name })}>Remove ${name}</button>` : nothing}
    </section>`,
  );
}
