"""Discord's own description of its API, which is kept outside the repository."""

import json
import re
from functools import cache

import pytest
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.validators import extend

from tests import reference

FILE = reference.FOLDER.with_name("discord-spec") / "openapi.json"


def schema_faults(requests):
    if not FILE.exists():
        pytest.skip("no schema of Discord's at ../shared/discord-spec/openapi.json")
    return [fault for request in requests if (fault := _fault(*request))]


def _fault(method, path, body):
    paths, method = _spec()["paths"], method.lower()
    fitting = (each for each in paths if re.fullmatch(re.sub(r"{\w+}", "[^/]+", each), path))
    template = next((each for each in fitting if method in paths[each]), None)
    if template is None:
        return f"{method} {path} is not in the API"
    if body is not None and not (validator := _validator(template, method)).is_valid(body):
        error = best_match(Draft202012Validator(validator.schema).iter_errors(body))
        return f"{method} {path}: {error.json_path}: {error.message}"
    return None


@cache
def _spec():
    """Its alternatives overlap, and it lacks the ids that discord.py may send as numbers."""
    spec = json.loads(FILE.read_text(encoding="utf-8").replace('"oneOf"', '"anyOf"'))
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _validator(template, method):
    body = _spec()["paths"][template][method]["requestBody"]["content"]["application/json"]
    quick = extend(Draft202012Validator, {"anyOf": _any_of})
    return quick(body["schema"] | {"components": _spec()["components"]})


def _any_of(validator, alternatives, instance, _schema):
    """Several times quicker than jsonschema's own, which lists every fault of each alternative."""
    if all(next(validator.descend(instance, each), None) for each in alternatives):
        yield ValidationError("fits no alternative")
