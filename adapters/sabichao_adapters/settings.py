"""Settings, from the environment or a `.env` file."""

import logging
import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from sabichao_adapters.errors import UserError

PREFIX = "SABICHAO_"
ENV_FILE = ".env"
TELEGRAM_API = "https://api.telegram.org"
DEFAULT_ZONE = "America/Sao_Paulo"  # Brasília's time.
_ADDRESS = re.compile(r"telegram:\d+|whatsapp:(\d{1,15}|[A-Z]{2}\.[\w.]+)", re.ASCII)
_PASSWORD = re.compile(r"(?:://[^:/]*:(?=[^@]*@)|[?&]password=)((?<=:)[^@]*|[^&]*)")


def _web_address(url: str) -> str:
    url = url.strip()
    if not url:
        return url
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must begin with https:// or http://")
    try:
        parts = urlsplit(url)
        plain = parts.hostname and parts.port != 0 and not re.search(r"[\s?#]", url)
    except ValueError:
        plain = False
    if not plain:
        raise ValueError("it must look like https://bot.example.org, with at most a port and a path after the name")
    return url.rstrip("/")


def _site_address(url: str) -> str:
    if urlsplit(url).path or "@" in url:
        raise ValueError("it must look like https://jogo.example.org, with at most a port after the name")
    return url


def _networks(text: str) -> str:
    for part in filter(None, map(str.strip, text.split(","))):
        try:
            ip_network(part)
        except ValueError:
            raise ValueError(f"{part!r} is neither an IP address nor a network such as 10.0.0.0/8") from None
    return text


def _database_address(url: str) -> str:
    # The rest of the password would be taken for the host's name, and shown in errors.
    if re.match(r"postgres[^:]*://[^:/]*:[^@]*@[^?]*@", url):
        raise ValueError("write an @ in the password as %40")
    return url


def _zone(name: str) -> str:
    """The tzdata package serves where the system has no zones."""
    try:
        return ZoneInfo(name.strip()).key
    except (LookupError, ValueError, OSError):
        typed = name.strip().lower().replace(" ", "_")
        alike = sorted(known for known in available_timezones() if f"/{known.lower()}".endswith(f"/{typed}"))
        hint = f"the nearest is {alike[0]}" if alike else "use a name such as America/Manaus or Europe/Lisbon"
        raise ValueError(f"there is no such time zone; {hint}") from None


def _addresses(given: object) -> object:
    """A phone number may be written as people do. An entry that could match nobody is refused."""
    if not isinstance(given, str):
        return given
    found = set()
    for place, entry in enumerate(given.split(","), 1):
        platform, _, who = (part.strip() for part in entry.partition(":"))
        platform = platform.lower()
        if platform == "whatsapp" and re.fullmatch(r"\+?[\d ()-]+", who):
            who = re.sub(r"\D", "", who)
        if _ADDRESS.fullmatch(address := f"{platform}:{who}"):
            found.add(address)
        elif entry.strip() or not given.strip(", "):  # Commas alone must not come to mean anyone.
            raise ValueError(f"entry {place} must look like telegram:123456 or whatsapp:5511987654321; use commas")
    return found


Url = Annotated[str, AfterValidator(_web_address)]
Networks = Annotated[str, AfterValidator(_networks)]  # With commas.
Rate = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Secret = Annotated[str, Field(repr=False), AfterValidator(str.strip)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",  # Notepad may begin it with a byte order mark.
        env_ignore_empty=True,
        extra="ignore",
    )

    database_url: Annotated[Secret, AfterValidator(_database_address)] = Field(
        default_factory=lambda: f"sqlite:///{user_data_path('sabichao') / 'sabichao.db'}"
    )
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    log_format: Annotated[Literal["auto", "json", "text"], BeforeValidator(str.lower)] = "auto"
    contact: Annotated[str, AfterValidator(lambda text: " ".join(text.split())), Field(max_length=200)] = ""
    allowed: Annotated[frozenset[str], NoDecode, BeforeValidator(_addresses), Field(repr=False)] = frozenset()
    time_zone: Annotated[str, AfterValidator(_zone)] = DEFAULT_ZONE

    telegram_token: Secret = ""
    telegram_api_url: Url = TELEGRAM_API
    telegram_per_second: Rate = 30
    telegram_chat_per_second: Rate = 1
    telegram_group_per_minute: Rate = 20

    public_url: Url = ""
    web_url: Annotated[Url, AfterValidator(_site_address)] = ""  # Turns the pages on.
    trusted_proxies: Networks = ""  # Whose X-Forwarded-For is believed.
    metrics_from: Networks = "127.0.0.1,::1"  # Who may read /metrics while the pages are on.
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=1, le=65_535)] = 8080
    monitoring: bool = False  # Serve /healthz and /metrics even with no webhook.

    whatsapp_token: Secret = ""
    whatsapp_phone_id: str = ""
    whatsapp_app_secret: Secret = ""
    whatsapp_verify_token: Secret = ""
    whatsapp_api_url: Url = "https://graph.facebook.com"
    whatsapp_per_second: Rate = 60  # Meta's 80 counts what comes in too.
    whatsapp_chat_per_minute: Rate = 10
    whatsapp_per_day: Annotated[int, Field(ge=0)] | None = None

    @property
    def has_whatsapp(self) -> bool:
        """Any of its settings will do, so that one left out is reported."""
        return any((self.whatsapp_token, self.whatsapp_phone_id, self.whatsapp_app_secret, self.whatsapp_verify_token))

    @property
    def secrets(self) -> list[str]:
        """What no log line may show. A token's second half is listed alone, since URLs escape its colon."""
        found = [
            self.telegram_token.partition(":")[2],
            self.whatsapp_token,
            self.whatsapp_app_secret,
            self.whatsapp_verify_token,
            *_PASSWORD.findall(self.database_url),
        ]
        return sorted({form for secret in found if secret for form in (secret, unquote(secret))})


def read_env_file() -> str:
    """Empty if there is none. A pipe can be read only once, so it is left to `Settings`."""
    try:
        content = Path(ENV_FILE).read_bytes() if Path(ENV_FILE).is_file() else b""
    except OSError as error:
        raise UserError(f"Cannot read the .env file: {error.strerror}.") from None
    if b"\0" in content:  # With no byte order mark, UTF-16 would pass for UTF-8.
        raise UserError(
            "The .env file is not in UTF-8: it is in UTF-16, as PowerShell's > writes it. "
            "Open it in Notepad, and use Save As with the encoding UTF-8."
        )
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError("The .env file is not in UTF-8. Save it again in that encoding.") from None


def load_settings() -> Settings:
    read_env_file()
    logging.getLogger("dotenv.main").setLevel(logging.ERROR)  # `setup_mistakes` says what is wrong with a line.
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise UserError(f"{PREFIX}{str(first['loc'][0]).upper()} is not valid: {cause}.") from None
