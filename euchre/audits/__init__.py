"""Statistical checks of Hard and the coach, run by `euchre audit`."""
