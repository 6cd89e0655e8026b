// The glossary of Euchre terms.
import { html } from "lit-html";

const DEFINITIONS = {
  Benny: "The joker, if you play with one. It is the highest trump, and at no trump the only one.",
  Bowers:
    "The two jacks of trump's color. The right bower is the jack of trump, and the left bower the other.",
  Call: "To choose the trump suit, in either round.",
  Cross: "After a turn-down, to call a suit of the other color.",
  Cutthroat: "Three-handed Euchre: whoever calls trump plays against the other two.",
  Defenders: "The side that did not choose trump.",
  Discard: "The card that the dealer puts face down after taking the upcard.",
  Donate: "To order up a bad hand on purpose, giving away two points to prevent a loner's four.",
  Euchre: "When the makers take fewer than three tricks. They are euchred, or set.",
  "First seat":
    "The player on the dealer's left. With four players, second seat is the dealer's partner, and third seat is on the dealer's right.",
  "Follow suit": "To play a card of the suit that was led. You must, if you can.",
  Guard: "A small card kept beside a king or the left bower, to play when the top card of the suit is led.",
  Kitty: "The cards that are left over after the deal.",
  Lead: "To play the first card of a trick.",
  Loner: "A hand played without a partner, or the player who does so.",
  Makers: "The team that chose trump. With three or two players, the maker is one player.",
  March: "All five tricks.",
  Next: "The other suit of the same color as the card that was turned down.",
  "Not taken":
    "An upcard that was ordered up but stays in the kitty, because the dealer's partner went alone and the dealer sits out. It is out of play.",
  "Off ace": "An ace that is not a trump.",
  "Order up": "To make the upcard's suit trump. The dealer, who takes the card, is said to pick it up.",
  Renege: "To fail to follow suit when you could have.",
  Stopper: "A card that is likely to take a trick from a loner.",
  Stuck: "The dealer, when everyone else has passed twice and the dealer has to call.",
  Throw: "To play a card that neither follows suit nor trumps.",
  Trick: "One card from each player. The best card takes it.",
  Trump: "The suit that beats all others for one hand.",
  "Trump in": "To play a trump on another suit, which you may do only when you have none of it.",
  "Turn down": "What happens to the upcard when everyone passes. Its suit cannot then be trump.",
  Upcard: "The top card of the kitty, turned up for the first round of bidding.",
  Void: "Having no cards of a suit.",
};

export const renderGlossary = () =>
  html`<section>
    <h2>Glossary</h2>
    <dl class="glossary">${Object.entries(DEFINITIONS).map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>
  </section>`;
