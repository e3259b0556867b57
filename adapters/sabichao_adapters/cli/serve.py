"""`sabichao serve`."""

import gc
import sys

from sabichao_adapters.cli import startup
from sabichao_adapters.errors import UserError


def serve() -> None:
    """Run every configured platform until stopped."""
    gc.disable()  # Until the imports are done: collecting takes a third of their time, and finds next to nothing.
    # httpx loads a command line of its own wherever Rich and Click are installed, as Typer has them here.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    from sabichao_adapters import bootstrap
    from sabichao_adapters.cli.setup_mistakes import no_token
    from sabichao_adapters.platforms.registry import configured
    from sabichao_adapters.settings import load_settings

    try:
        if not configured(settings := load_settings()):
            raise UserError(f"No token: {no_token(settings)}")
        startup.warn_of_mistakes(settings)
        bootstrap.serve(settings)
    finally:
        gc.enable()
