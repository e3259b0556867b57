import os
import re
import zoneinfo
from pathlib import Path

import pytest

from sabichao_adapters.errors import UserError
from sabichao_adapters.platforms.registry import needs_web_server
from sabichao_adapters.settings import PREFIX, Settings, load_settings

ROOT = Path(__file__).parents[2]
NAMES = {name.upper() for name in Settings.model_fields}


@pytest.fixture(autouse=True)
def load(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(PREFIX)]:
        monkeypatch.delenv(name)

    def load(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(PREFIX + name, value)
        return load_settings()

    return load


def test_the_environment_wins_over_the_env_file_even_one_saved_by_notepad(load):
    Path(".env").write_text("SABICHAO_PORT=81\r\nSABICHAO_HOST=::1\r\nOTHER=1\r\n", encoding="utf-8-sig")
    settings = load(HOST="0.0.0.0")
    assert (settings.port, settings.host) == (81, "0.0.0.0")


def test_an_env_file_in_another_encoding_is_named(load):
    Path(".env").write_text("SABICHAO_PORT=81", encoding="utf-16")
    with pytest.raises(UserError, match="not in UTF-8"):
        load()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "oitenta"),
        ("PORT", "70000"),
        ("TELEGRAM_PER_SECOND", "0"),
        ("TELEGRAM_PER_SECOND", "nan"),
        ("PUBLIC_URL", "bot.example.org"),
        ("PUBLIC_URL", "https://"),
        ("PUBLIC_URL", "https://bot.example.org:port"),
        ("PUBLIC_URL", "https://bot.example.org/?a=1"),
        ("LOG_LEVEL", "loud"),
        ("TIME_ZONE", "Brasília"),
        ("TIME_ZONE", "America"),
        ("TIME_ZONE", "-03:00"),
        ("TIME_ZONE", "../zones"),
        ("MONITORING", "maybe"),
        ("ALLOWED", "123"),
        ("ALLOWED", "telegram:@ana"),
        ("ALLOWED", "telegram:-100"),
        ("ALLOWED", "telegram:1 telegram:2"),
        ("ALLOWED", "telegran:1"),
        ("ALLOWED", ","),
        ("DATABASE_URL", "postgresql://me:p@ss@db/name"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_the_setting(load, name, value):
    with pytest.raises(UserError, match=rf"^{PREFIX}{name} is not valid: [^\n]+\.$"):
        load(**{name: value})


@pytest.mark.parametrize(
    ("given", "web_server"),
    [
        ({}, False),
        ({"PUBLIC_URL": "https://bot.example.org"}, True),
        ({"MONITORING": "true"}, True),
        ({"WHATSAPP_PHONE_ID": "1"}, True),
    ],
)
def test_a_port_is_opened_only_for_a_webhook_or_for_monitoring(load, given, web_server):
    assert needs_web_server(load(TELEGRAM_TOKEN="1:a", **given)) is web_server


@pytest.mark.parametrize(
    ("url", "secrets"),
    [
        ("postgresql://me:p%40ss@db:5432/name", {"p%40ss", "p@ss"}),
        ("postgresql://me@db:5432/name?sslmode=require&password=hush", {"hush"}),
        ("postgresql://db:5432/name", set()),
        ("sqlite:///C:/data/file.db", set()),
    ],
)
def test_the_secrets_are_the_tokens_and_the_databases_password(load, url, secrets):
    settings = load(DATABASE_URL=url, TELEGRAM_TOKEN=" 12:tele-token\n", WHATSAPP_APP_SECRET="app-secret")
    assert set(settings.secrets) == {"tele-token", "app-secret", *secrets}
    assert not any(secret in repr(settings) for secret in settings.secrets)


def test_the_example_file_and_the_manual_list_every_setting():
    example = (ROOT / "deploy/.env.example").read_text(encoding="utf-8")
    manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")
    assert set(re.findall(rf"^#?{PREFIX}(\w+)=", example, re.MULTILINE)) == NAMES
    assert {name for name in NAMES if f"`{PREFIX}{name}`" not in manual} == set()
    assert {name for name in NAMES if f"`{name}`" in manual} == set()  # People copy a name as they see it.


def test_the_defaults_in_the_example_file_are_the_real_ones(load):
    defaults = load()
    shown = (ROOT / "deploy/.env.example").read_text(encoding="utf-8").partition("defaults.\n")[2]
    assert load(**dict(re.findall(rf"#{PREFIX}(\w+)=(.+)", shown))) == defaults
    assert "PORT=8080" in shown


def test_the_allowed_may_be_written_loosely(load):
    assert not load().allowed
    given = "Telegram: 123, whatsapp:+55 (11) 98765-4321,whatsapp:BR.1a,"
    assert load(ALLOWED=given).allowed == {"telegram:123", "whatsapp:5511987654321", "whatsapp:BR.1a"}


def test_a_city_alone_is_answered_with_its_time_zone(load):
    with pytest.raises(UserError, match="America/Rio_Branco"):
        load(TIME_ZONE="rio branco")


def test_time_zones_need_none_from_the_system(load):
    zoneinfo.reset_tzpath(())
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert load().time_zone == "America/Sao_Paulo" and load(TIME_ZONE="Asia/Tokyo").time_zone == "Asia/Tokyo"
    finally:
        zoneinfo.reset_tzpath()
