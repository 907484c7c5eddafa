"""A member's name, as it stands in a question's sentences."""

from gearlab.common import words


def the(member: str) -> str:
    """Return a member's name as it goes in a sentence. A bare number could be taken for a count."""
    return f"gear {member}" if member.isdigit() else words.the(member)


def with_verb(member: str, singular: str) -> str:
    """Return a member as the subject of a verb."""
    return f"{the(member)} {words.verb(member, singular)}"
