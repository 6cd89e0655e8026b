"""The command handlers. `registry.load_handler` imports each module when one of its commands is sent."""

# The order in which `registry.load_handler` searches, so the modules that the first move needs come first.
HANDLER_MODULES = (
    "euchre.app.commands.storage_commands",
    "euchre.app.commands.game_commands",
    "euchre.app.commands.coach_commands",
    "euchre.app.commands.navigation_commands",
    "euchre.app.commands.position_commands",
    "euchre.app.commands.profile_commands",
    "euchre.app.commands.together_commands",
    "euchre.app.commands.lesson_commands",
    "euchre.app.commands.drill_commands",
    "euchre.app.commands.review_commands",
    "euchre.app.commands.lobby_commands",
    "euchre.app.commands.remote_commands",
)
