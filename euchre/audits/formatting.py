"""Formatting shared by the audits."""


def format_proportion(success_count: int, trial_count: int) -> str:
    """Return text such as "3 of 4 (75.0% ± 21.7%)", with one standard error."""
    proportion = success_count / max(trial_count, 1)
    standard_error = (proportion * (1 - proportion) / max(trial_count, 1)) ** 0.5
    return f"{success_count} of {trial_count} ({proportion:.1%} ± {standard_error:.1%})"
