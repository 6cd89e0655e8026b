"""Named Euchre heuristics. The Medium bot plays by them, and the coach explains moves with them."""

from euchre.ideas.idea import Idea
from euchre.ideas.reason_selection import IDEAS, Reason, argue_move, reason
from euchre.ideas.topics import Topic, topic_of
from euchre.text.grammar import YOU
from euchre.text.sentence_formatter import Names

__all__ = ["IDEAS", "YOU", "Idea", "Names", "Reason", "Topic", "argue_move", "reason", "topic_of"]
