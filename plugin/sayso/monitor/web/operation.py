"""Read a request as the OpenAPI document describes it, so that the two cannot drift apart."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from starlette.requests import Request

from sayso.errors import SaysoError
from sayso.monitor.errors import Refusal
from sayso.monitor.names import check_name
from sayso.monitor.storage.records import Json
from sayso.package_data import read_data

DOCUMENT: Json = read_data("sayso.monitor.web", "openapi.yml")

_BODY_BYTES = 1_000_000
_MESSAGE_CHARACTERS = 200


class Operation:
    def __init__(self, method: str, path: str, described: Json) -> None:
        self.method = method.upper()
        self.path = path
        self.name: str = described["operationId"]
        self.is_public = described.get("security") == []
        self.is_question = "questions" in described.get("tags", ())
        self._parameters = {
            parameter["name"]: (parameter["in"], Draft202012Validator(parameter["schema"]))
            for parameter in described.get("parameters", ())
        }
        body = described.get("requestBody")
        self._body = body and Draft202012Validator(body["content"]["application/json"]["schema"])

    async def arguments(self, request: Request) -> Json:
        """The parameters and the body's fields, by name. A body that is a list is `items`."""
        allowed = [name for name, (place, _) in self._parameters.items() if place == "query"]
        if unknown := [name for name in request.query_params if name not in allowed]:
            raise SaysoError(f"There is no parameter {unknown[0]!r}. The parameters here are: {allowed}.")
        path = {name: unquote(value) for name, value in request.path_params.items()}
        given = {"path": path, "query": request.query_params, "header": request.headers}
        arguments = {}
        for name, (place, validator) in self._parameters.items():
            text = given[place].get(name)
            value = validator.schema.get("default") if text is None else _parameter(name, text, validator)
            arguments[name.lower().replace("-", "_")] = value
        if self._body:
            body = await _read_json(request)
            _validate("The body", body, self._body)
            arguments |= body if isinstance(body, dict) else {"items": body}
        return arguments


def operations() -> Iterator[Operation]:
    for path, methods in DOCUMENT["paths"].items():
        yield from (Operation(method, path, described) for method, described in methods.items())


def _parameter(name: str, text: str, validator: Any) -> object:
    value: Any = text
    if validator.schema["type"] == "string":
        check_name(name, text)
    else:
        try:
            value = json.loads(text.lower(), parse_constant=str)
        except (ValueError, RecursionError):
            value = text
    _validate(f"`{name}`", value, validator)
    return int(value) if validator.schema["type"] == "integer" else value  # JSON counts 2.0 as one.


async def _read_json(request: Request) -> object:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "The body is not marked as JSON. Send `Content-Type: application/json`.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _BODY_BYTES:
            raise Refusal(413, f"The body is over the limit of {_BODY_BYTES:,} bytes. Send less at a time.")
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        raise SaysoError(f"The body is not JSON in UTF-8 ({error}). Check how it was made.") from None


def _validate(what: str, value: object, validator: Any) -> None:
    if error := best_match(validator.iter_errors(value)):
        where, hint = what, "See /openapi.json."
        if error.path:
            where = f"`{error.path[0]}`"
        elif fields := validator.schema.get("properties"):
            hint = f"The fields are: {', '.join(fields)}."
        raise SaysoError(f"{where} is not valid: {error.message[-_MESSAGE_CHARACTERS:]}. {hint}")
