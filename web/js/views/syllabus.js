// The syllabus, which Learn and Drills share, and the page of one topic.
import { html, nothing } from "lit-html";
import { sendExclusiveCommand } from "../transport/commands.js";
import { renderActionButton, renderBoldTerms } from "./learning.js";
import { renderStarterTips, renderStrategy } from "./strategy.js";
import { renderDisclosure, renderIcon, renderProgressBar, renderTextPage } from "./widgets.js";

/** @import {Listing, Syllabus, SyllabusEntry, TopicPage} from "../models.js" */

/**
 * Renders a list button with a label and a note, which sends `command`.
 * @param {Listing} listing
 */
const renderListing = ({ label, note, command }, isPrimary = false) =>
  html`<button class="listing ${isPrimary ? "primary" : ""}" @click=${() => sendExclusiveCommand(command)}>
    <span>${label}<small>${note}</small></span>${renderIcon("forward")}
  </button>`;

/**
 * Renders a numbered lesson or drill topic as a button, under its stage's heading if it has one.
 * @param {SyllabusEntry} entry
 */
const renderEntry = ({ label, note, command, number, stage_title, done, is_next }) =>
  html`${stage_title ? html`<h2>${stage_title}</h2>` : nothing}
    <button class="listing syllabus-entry ${done ? "is-done" : ""}" aria-current=${is_next ? "step" : nothing}
      @click=${() => sendExclusiveCommand(command)}>
      <span class="entry-number">${done ? renderIcon("tick") : number}</span>
      <span>${label}<small>${note}</small></span>${renderIcon("forward")}
    </button>`;

/**
 * Renders the page that lists the lessons or the drill topics, with the player's progress.
 * @param {Syllabus} model
 */
export const renderSyllabus = ({
  title,
  intro,
  progress,
  start,
  others,
  shows_tips,
  entries,
  variant_lessons,
}) =>
  renderTextPage(
    title,
    html`<section class="syllabus">
        <p class="progress-summary">
          <b>${progress.label}: ${progress.count} of ${progress.total}</b>${renderProgressBar(progress.count / progress.total)}
        </p>
        <p>${intro}</p>
        ${renderActionButton(start, true)} ${others.map((listing) => renderListing(listing))}
      </section>
      ${shows_tips ? html`<section class="is-collapsible">${renderDisclosure("Five tips to start with", "", renderStarterTips())}</section>` : nothing}
      <section class="syllabus-entries">${entries.map(renderEntry)}</section>
      ${variant_lessons.length ? html`<section><h2>Other games</h2>${variant_lessons.map((listing) => renderListing(listing))}</section>` : nothing}`,
  );

/**
 * Renders one topic's page: its lesson and drill buttons, tips and strategy guide.
 * @param {TopicPage} model
 */
export const renderTopicPage = ({ key, title, note, actions, primary_index, tips }) =>
  renderTextPage(
    title,
    html`<section>
        <p>${note}.</p>
        ${actions.map((listing, index) => renderListing(listing, index === primary_index))}
      </section>
      <section>
        <h2>Tips</h2>
        <ul>${tips.map((tip) => html`<li>${renderBoldTerms(tip)}</li>`)}</ul>
      </section>
      ${renderStrategy(key)}`,
  );
