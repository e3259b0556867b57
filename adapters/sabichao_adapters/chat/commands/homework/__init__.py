"""/desafio: setting homework, and looking after it."""

from sabichao_adapters.chat.commands.homework import doubts, panel, setting, typed

__all__ = ["doubts", "panel", "setting", "typed"]
