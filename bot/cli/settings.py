"""Settings, from the environment or a `.env` file in the current folder."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.cli.exits import MISCONFIGURED, StopError, not_utf_8
from bot.store.connection.backups import Backups
from bot.store.connection.opening import sqlite_path, sqlite_url

ENV_FILE = Path(".env")
ENV_ENCODING = "utf-8-sig"


def data_folder() -> Path:
    return user_data_path("bisley-bot", appauthor=False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=lambda: sqlite_url(data_folder() / "bisley.db"))
    backups: bool = True
    privacy_url: HttpUrl | None = Field(default=None, max_length=300)
    support_contact: str | None = Field(default=None, max_length=200, pattern=r"^[^\r\n]*$")
    solver_workers: int = Field(default=1, ge=1, le=64)
    solver_memory_mb: int = Field(default=768, ge=256)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    def backups_of(self, database_url: str) -> Backups | None:
        """None unless it is SQLite."""
        path = sqlite_path(database_url)
        return Backups(path, are_on=self.backups) if path else None

    @field_validator("discord_token", mode="before")
    @classmethod
    def _tidy_token(cls, value: object) -> object:
        return tidy_token(value) or None if isinstance(value, str) else value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.strip().upper() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids or ()):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id from 0 to one below it")
        return self


def tidy_token(text: str) -> str:
    """Without the quotes, spaces or prefix that come along when a token is pasted."""
    token = text.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("it has a space or an unusual character in it; copy it again")
    return token


def load_settings() -> Settings:
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=ENV_ENCODING)
    except UnicodeError:
        raise StopError(not_utf_8(str(ENV_FILE.absolute())), MISCONFIGURED) from None
    except OSError as error:
        raise StopError(f"Cannot read {ENV_FILE}: {error}.", MISCONFIGURED) from None
    except ValidationError as error:
        # Pydantic's own report would repeat the value, which may be a secret.
        problems = (
            f"{str(each['loc'][0]).upper() + ': ' if each['loc'] else ''}"
            + each["msg"].removeprefix("Value error, ")
            for each in error.errors()
        )
        raise StopError(f"A setting is wrong. {'; '.join(problems)}.", MISCONFIGURED) from None
