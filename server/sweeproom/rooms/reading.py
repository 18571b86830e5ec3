"""From a frame to a command, or to a reason in plain words."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from sweeproom.game.moment import Refusal
from sweeproom_protocol.commands import Command

_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)
_MOST_REASONS = 3
_LONGEST_REASON = 200


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A frame that is no command. Its `id` is still answered, if it has one."""

    id: int | None
    refusal: Refusal


def read_command(text: str | None) -> Command | Unreadable:
    """Parse a text frame. None stands for a binary one."""
    if text is None:
        return Unreadable(None, Refusal("bad_message", "Send text frames, not binary ones."))
    try:
        return _COMMAND.validate_json(text)
    except ValidationError as invalid:
        errors = invalid.errors()
        impossible = all(error["loc"][1:2] == ("settings",) and not _is_malformed(error) for error in errors)
        return Unreadable(_id_in(text), Refusal("bad_settings" if impossible else "bad_message", explain(errors)))


def explain(errors: Iterable[ErrorDetails]) -> str:
    """Say what is wrong with a message. Each error's place begins with the name of the whole, which is left out."""
    reasons = "; ".join([_reason(error)[:_LONGEST_REASON] for error in errors][:_MOST_REASONS])
    return reasons.encode(errors="replace").decode()


def _reason(error: ErrorDetails) -> str:
    place = ".".join(map(str, error["loc"][1:]))
    match error["type"]:
        case "json_invalid":
            return f"this is not JSON: {error.get('ctx', {}).get('error')}"
        case "union_tag_not_found":
            return "a command needs a type"
        case "union_tag_invalid":
            return f"there is no command {error.get('ctx', {}).get('tag')!r}"
        case "extra_forbidden":
            return f"there is no field {place!r}"
        case "missing":
            return f"{place} is missing"
        case "value_error":
            return error["msg"].removeprefix("Value error, ")
        case _:
            return error["msg"].replace("Input", place or "the message", 1)


def _is_malformed(error: ErrorDetails) -> bool:
    return error["type"].endswith("_type") or error["type"] == "extra_forbidden"


def _id_in(text: str) -> int | None:
    with suppress(ValueError):
        message = from_json(text)
        if isinstance(message, dict) and type(found := message.get("id")) is int:
            return found
    return None
