"""What a check has found."""

from dataclasses import dataclass
from typing import Literal

Topic = Literal["settings", "engine", "database", "disk", "backups", "address", "clock"]


@dataclass(frozen=True, slots=True)
class Finding:
    topic: Topic
    level: Literal["ok", "warning", "problem"]
    text: str
    advice: str = ""


def ok(topic: Topic, text: str) -> Finding:
    return Finding(topic, "ok", text)


def warning(topic: Topic, text: str, advice: str) -> Finding:
    return Finding(topic, "warning", text, advice)


def problem(topic: Topic, text: str, advice: str) -> Finding:
    return Finding(topic, "problem", text, advice)
