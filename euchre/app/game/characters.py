"""The bots' characters: name, portrait, bidding habit and remarks."""

from dataclasses import dataclass
from typing import Literal

from euchre.bots.bidding_habits import Habit
from euchre.rules import TableSize

RemarkTrigger = Literal[
    "euchre",  # took most of the tricks that euchred the makers
    "euchred",
    "loner",  # took all five alone
    "stop",  # took a trick from a loner
    "praise",  # the person, as partner, triggered "euchre", "loner" or "stop"
    "win",
]

HABIT_DESCRIPTIONS = {
    Habit.EAGER: "Calls on thinner hands than most",
    Habit.TIMID: "Passes unless the hand is sure",
    Habit.NEXT: "Calls next at any excuse",
    Habit.LONER: "Loves to go alone",
    None: "Bids by the book",
}


def describe_habit(habit: Habit | None, table: TableSize) -> str:
    """Return the description of `habit` at `table`. Without partners, `Habit.LONER` changes no bid."""
    return HABIT_DESCRIPTIONS[None if habit is Habit.LONER and not table.has_partners else habit]


@dataclass(frozen=True)
class Character:
    key: str  # stored in saves and links
    name: str
    portrait: str  # an icon of Fluent Emoji
    habit: Habit | None
    remarks: dict[RemarkTrigger, tuple[str, str]]


# fmt: off
_CHARACTER_DEFINITIONS = (
    Character("fox", "Ruby", "fox", Habit.EAGER, {
        "euchre": ("Outfoxed!", "Didn't see me coming."),
        "euchred": ("I'd call it again.", "Worth a try!"),
        "loner": ("Too quick for you.", "All five, all mine."),
        "stop": ("Not so fast.", "Snuck one in."),
        "praise": ("Sly. I like it.", "That's the spirit!"),
        "win": ("Good game! Another?", "Fortune favors the fox."),
    }),
    Character("dog", "Duke", "dog-face", Habit.EAGER, {
        "euchre": ("Gotcha! Gotcha!", "Best hand ever!"),
        "euchred": ("I got excited.", "Wrong tree."),
        "loner": ("Fetched all five!", "Did you see that?"),
        "stop": ("Got one! Not letting go.", "Good guard dog."),
        "praise": ("You're the best!", "Do it again! Again!"),
        "win": ("A win! Deal again!", "Treats all around!"),
    }),
    Character("rabbit", "Pip", "rabbit-face", Habit.TIMID, {
        "euchre": ("Ope, sorry about that.", "Oh my. Was that me?"),
        "euchred": ("I knew I should have passed.", "Oh dear, oh dear."),
        "loner": ("I'm still shaking.", "Can I look now?"),
        "stop": ("Phew!", "By a whisker."),
        "praise": ("You're so brave.", "I could never!"),
        "win": ("A win? A win!", "Oh, good game!"),
    }),
    Character("hen", "Hazel", "chicken", Habit.TIMID, {
        "euchre": ("Counted your chickens?", "That's why I pass."),
        "euchred": ("Well, I laid an egg.", "Never again."),
        "loner": ("Who's chicken now?", "Five in one basket!"),
        "stop": ("Been sitting on that one.", "The sky can stay up."),
        "praise": ("Well, good for you!", "Something to crow about."),
        "win": ("Slow and steady.", "Now, who wants pie?"),
    }),
    Character("frog", "Fern", "frog", Habit.NEXT, {
        "euchre": ("Look before you leap.", "Snap!"),
        "euchred": ("In over my head.", "Well, I croaked."),
        "loner": ("One big leap.", "My pond, my rules."),
        "stop": ("Caught one!", "Hop along, now."),
        "praise": ("What a splash!", "Smooth as a pond."),
        "win": ("Good game. Ribbit.", "Who's next?"),
    }),
    Character("cow", "Mabel", "cow-face", Habit.NEXT, {
        "euchre": ("Put out to pasture.", "You betcha."),
        "euchred": ("Uff da.", "Spilled milk."),
        "loner": ("Cream rises, dear.", "Milked it dry."),
        "stop": ("Barn door's shut.", "Not today, dear."),
        "praise": ("Holy cow!", "Real nice, dear."),
        "win": ("Good game, dear.", "Welp! That'll do."),
    }),
    Character("bear", "Bruno", "bear", Habit.LONER, {
        "euchre": ("You poked the bear.", "Sweet as honey."),
        "euchred": ("Wake me in spring.", "Grr. Stung."),
        "loner": ("Stay home, partner.", "Just a light snack."),
        "stop": ("Loners are my job.", "Not in my woods."),
        "praise": ("Not too bad at all.", "Big paws on you."),
        "win": ("Good game. Nap time.", "Now I'm hungry."),
    }),
    Character("cat", "Cleo", "cat-face", Habit.LONER, {
        "euchre": ("I was toying with you.", "And pounce."),
        "euchred": ("I meant to do that.", "Eight lives left."),
        "loner": ("I work best alone.", "You may applaud."),
        "stop": ("Oops. Was that yours?", "Mine, I think."),
        "praise": ("I'm almost impressed.", "You may stay."),
        "win": ("Naturally.", "Landed on my feet."),
    }),
    Character("owl", "Olive", "owl", None, {
        "euchre": ("Who called that? Who?", "An unwise call."),
        "euchred": ("The odds were sound.", "Most instructive."),
        "loner": ("As calculated.", "Five, by my count."),
        "stop": ("I saw that coming.", "One is enough."),
        "praise": ("Wisely played.", "One for the books."),
        "win": ("A well-played game.", "The night is young."),
    }),
    Character("wolf", "Ivan", "wolf", None, {
        "euchre": ("The pack eats tonight.", "I had you circled."),
        "euchred": ("Bit off too much.", "I'll remember that."),
        "loner": ("Lone wolf.", "Awoooo!"),
        "stop": ("Far enough.", "I was on your trail."),
        "praise": ("Good hunting.", "You can run with me."),
        "win": ("A good night's hunt.", "Well fought."),
    }),
    Character("raccoon", "Ziggy", "raccoon", None, {
        "euchre": ("I'll take those, thanks.", "Two points, just lying there."),
        "euchred": ("Caught red-handed.", "Well, that was trash."),
        "loner": ("A clean getaway.", "Cleaned you out."),
        "stop": ("Yoink!", "Swiped one."),
        "praise": ("Daylight robbery!", "What a haul!"),
        "win": ("Crime pays.", "Same time tomorrow?"),
    }),
    Character("pig", "Tilly", "pig-face", None, {
        "euchre": ("Happy as a pig in mud.", "Seconds, anyone?"),
        "euchred": ("Oh, hogwash.", "That's different."),
        "loner": ("Went whole hog.", "Hogged them all."),
        "stop": ("Saved our bacon.", "When pigs fly!"),
        "praise": ("Blue ribbon, that.", "Oh, for neat!"),
        "win": ("Brought home the bacon.", "Best in show!"),
    }),
)
# fmt: on

CHARACTERS = {character.key: character for character in _CHARACTER_DEFINITIONS}
