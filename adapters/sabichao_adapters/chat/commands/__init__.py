"""Chat commands. Importing a module here registers its own."""

from sabichao_adapters.chat.commands import (
    challenges,
    config,
    daily,
    decks,
    help,
    homework,
    joining,
    opening,
    options,
    playing,
    privacy,
    ranking,
    standing,
)
from sabichao_adapters.chat.commands.registry import COMMANDS

__all__ = [
    "COMMANDS",
    "challenges",
    "config",
    "daily",
    "decks",
    "help",
    "homework",
    "joining",
    "opening",
    "options",
    "playing",
    "privacy",
    "ranking",
    "standing",
]
