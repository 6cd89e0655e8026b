// The settings screen, and the controls for an option, which other screens reuse.
import catalog from "catalog";
import { html, nothing } from "lit-html";
import { changeSettings } from "../controllers/settings-sync.js";
import { downloadSingleFileBuild, readSelectedFile } from "../platform/files.js";
import { shareLink } from "../platform/sharing.js";
import { playSample } from "../platform/sound.js";
import { build } from "../runtime/build-info.js";
import { ui, updateState } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";
import { renderProfileSection } from "./profiles.js";
import { getTableSize, renderTableSizeSetting } from "./table-size.js";
import {
  capitalize,
  renderDisclosure,
  renderFilePicker,
  renderRadioGroup,
  renderSwitch,
  renderTextPage,
} from "./widgets.js";

/** @import {Option} from "../models.js" */
/** @typedef {Option["choices"][number]} Value */

/** @type {Record<typeof ui.offlineStatus, string>} */
const OFFLINE_STATUS_MESSAGES = {
  "": "",
  saving: "The game is being stored for offline play.",
  ready: "The game is ready to play offline.",
  failed: "The game is not ready to play offline yet. It keeps trying.",
  unavailable: "This browser cannot store the game for offline play. The one file below works offline.",
};

/**
 * Changes the setting `key`; turning the sound on also plays a sample.
 * @param {string} key @param {Value} value
 */
function changeSetting(key, value) {
  if (key === "sound" && value) playSample();
  changeSettings({ settings: { [key]: value } });
}

const renderNextGameTag = () => html`<b class="next-game-tag">From your next game</b>`;

/**
 * Renders a switch or a radio group. `tag` precedes the description.
 * @param {Option} option @param {Value} value @param {(value: Value) => void} onChange @param {unknown} [tag]
 */
export function renderOptionControl({ title, meaning, choices }, value, onChange, tag) {
  const description = tag ? html`${tag} ${meaning}` : meaning;
  if (typeof value === "boolean") {
    return html`<div class="switch-option">${renderSwitch(title, value, () => onChange(!value))}<small>${description}</small></div>`;
  }
  const labelledChoices = choices.map((item) => [item, capitalize(String(item))]);
  return renderRadioGroup(title, labelledChoices, value, onChange, description);
}

/** @param {Option} option @param {unknown} [tag] */
export const renderSetting = (option, tag) =>
  renderOptionControl(option, ui.home.settings[option.key], (value) => changeSetting(option.key, value), tag);

/** @param {Option[]} options @param {unknown} [tag] */
const renderSettingList = (options, tag) => options.map((option) => renderSetting(option, tag));

/**
 * Renders a collapsed section whose summary names each of `options`.
 * @param {string} heading @param {Option[]} options @param {{intro?: string, tag?: unknown}} [extras]
 */
const renderCollapsedSection = (heading, options, { intro, tag } = {}) =>
  html`<section class="is-collapsible">
    ${renderDisclosure(
      html`<h2>${heading}</h2>`,
      options.map(({ title }) => title).join(", "),
      html`${intro ? html`<p>${intro}</p>` : nothing}${renderSettingList(options, tag)}`,
    )}
  </section>`;

/**
 * Reads the backup chosen in the file input and sends it to Python, which asks before restoring.
 * @param {Event} event
 */
async function openSelectedBackup(event) {
  const selectedFile = await readSelectedFile(event, catalog.largest_backup);
  if (selectedFile) sendUserCommand({ do: "open_backup", file: selectedFile.file });
}

/** @param {Option} rule */
const renderRuleControl = (rule) =>
  renderOptionControl(
    rule,
    ui.home.rules.values[rule.key],
    (value) => changeSettings({ rules: { [rule.key]: /** @type {number | boolean} */ (value) } }),
    getTableSize().ignored_rules.includes(rule.key)
      ? html`<b class="next-game-tag">Four-handed only</b>`
      : renderNextGameTag(),
  );

/** Renders the names of the house rules that the selected table size ignores, if any. */
function renderIgnoredRules() {
  const { name, ignored_rules } = getTableSize();
  const titles = catalog.rules.filter(({ key }) => ignored_rules.includes(key)).map(({ title }) => title);
  return titles.length
    ? html`<small>These house rules do not apply to a ${name.toLowerCase()} game: ${titles.join(", ")}.</small>`
    : nothing;
}

function renderRuleSettings() {
  const { preset, meaning, link } = ui.home.rules;
  const presets = Object.keys(catalog.presets).map((name) => [name, name]);
  /**
   * Sets the house rules to the preset `name`.
   * @param {string} name
   */
  const applyPreset = (name) => changeSettings({ rules: catalog.presets[name] });
  return html`<section>
    <h2>House rules</h2>
    ${renderTableSizeSetting(renderNextGameTag())} ${renderIgnoredRules()}
    ${renderRadioGroup("Preset", presets, preset ?? "", applyPreset, renderNextGameTag())}
    <p role="status">${meaning}</p>
    ${renderDisclosure("Change single rules", "", catalog.rules.filter(({ key }) => key !== "players").map(renderRuleControl))}
    <button @click=${() => shareLink(link, "Our Euchre house rules:")}>Share these rules</button>
  </section>`;
}

/** Renders the advice to install the game under Safari, with buttons to copy and paste the saves. */
const renderHomeScreenHelp = () =>
  html`<p>
      Safari clears your games after a week away, unless you add the game to your home screen (Share, then Add to
      Home Screen). That app starts out empty, so copy your games here and paste them there.
    </p>
    <div class="row">
      <button @click=${() => sendUserCommand({ do: "back_up", to_clipboard: true })}>Copy my games</button>
      <button @click=${() => updateState({ dialog: "paste" })}>Paste my games</button>
    </div>`;

const renderBackupSettings = () =>
  html`<section>
    <h2>Keep your games</h2>
    <p>They are stored only in this browser. <span role="status">${OFFLINE_STATUS_MESSAGES[ui.offlineStatus]}</span></p>
    <div class="row">
      <button @click=${() => sendUserCommand({ do: "back_up" })}>Back up to a file</button>
      ${renderFilePicker("Restore a backup", openSelectedBackup)}
      ${ui.installPrompt ? html`<button @click=${() => ui.installPrompt?.prompt()}>Install</button>` : nothing}
      ${build.hosted ? html`<button aria-disabled=${ui.isDownloadingSingleFile} @click=${downloadSingleFileBuild}>${ui.isDownloadingSingleFile ? "Downloading…" : "Download the game as one file"}</button>` : nothing}
    </div>
    ${renderDisclosure("On an iPhone or iPad", "Safari can clear your games", renderHomeScreenHelp())}
  </section>`;

const AIDS_INTRO =
  "With any of these on, a game counts as assisted. They stay off where no help is allowed, as in the daily deals.";

export function renderSettings() {
  const { display, table, players, aids } = catalog.settings;
  return renderTextPage(
    ui.home.person ? `Settings for ${ui.home.person.name}` : "Settings",
    html`<section><h2>Display</h2>${renderSettingList(display)}</section>
      ${renderCollapsedSection("At the table", table)}
      ${renderCollapsedSection("Levels", players, { tag: renderNextGameTag() })}
      ${renderCollapsedSection("A beginner's table", aids, { intro: AIDS_INTRO })}
      ${renderRuleSettings()}${renderProfileSection()}${renderBackupSettings()}`,
  );
}
