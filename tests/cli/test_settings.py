import re

import pytest

from bot.cli.exits import StopError
from bot.cli.settings import ENV_FILE, Settings, load_settings
from tests.process.running import ROOT


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_env_files_are_read_as_people_save_them(encoding):
    text = 'DISCORD_TOKEN = "Bot a.b.c "\r\n# café\r\nSHARD_COUNT=4\r\nshard_ids=1, 3\r\n'
    ENV_FILE.write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.discord_token.get_secret_value(), settings.shard_ids) == ("a.b.c", [1, 3])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "cp1252"])
def test_an_env_file_in_another_encoding_is_refused_with_the_cure(encoding):
    ENV_FILE.write_bytes("# café\nDISCORD_TOKEN=a.b.c\n".encode(encoding))
    with pytest.raises(StopError, match=r"\.env is not UTF-8 text. Save it again as UTF-8") as stop:
        load_settings()
    assert stop.value.status == 78


def test_the_example_lists_every_setting_and_loads():
    example = (ROOT / ".env.example").read_text()
    assert set(re.findall(r"^#?(\w+)=", example, re.M)) == {
        n.upper() for n in Settings.model_fields
    }
    ENV_FILE.write_text(re.sub(r"^#(\w+=)", r"\1", example, flags=re.M))
    assert load_settings().discord_token is None


@pytest.mark.parametrize(
    "line", ["HEALTH_PORT=secret", "SHARD_IDS=0", "DISCORD_TOKEN=secret words", "LOG_LEVEL=secret"]
)
def test_a_wrong_setting_is_named_and_its_value_is_not_repeated(line):
    ENV_FILE.write_text(line)
    with pytest.raises(StopError, match=line.split("=")[0]) as error:
        load_settings()
    assert "secret" not in str(error.value)
