"""The web application: routes from the OpenAPI document, the page's files, and errors as JSON."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Lifespan, Receive, Scope, Send

from sayso.errors import SaysoError
from sayso.monitor import metrics
from sayso.monitor.errors import Refusal, TryLater, log_failure
from sayso.monitor.scheduler import STOPPING
from sayso.monitor.web.guard import check_access, with_safe_headers
from sayso.monitor.web.operation import Operation, operations

_PAGE = Path(__file__).parent / "page"
_ADVICE = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}, 503: {"retry-after": "1"}}


Handler = Callable[..., Coroutine[Any, Any, object]]


def create_app(apis: Sequence[object], token: str | None, lifespan: Lifespan[Starlette]) -> ASGIApp:
    """Each operation in data/openapi.yml is a method of that name on one of the `apis`."""
    routes: list[BaseRoute] = []
    for operation in operations():
        [handler] = (getattr(api, operation.name) for api in apis if hasattr(api, operation.name))
        routes.append(Route(operation.path, _endpoint(operation, handler, token), methods=[operation.method]))
    routes += [
        Route("/", lambda _: FileResponse(_PAGE / "index.html")),
        Mount("/page", StaticFiles(directory=_PAGE)),
    ]
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers={404: _no_route, 405: _no_route})
    return with_safe_headers(_routed_by_raw_path(app))


def _endpoint(
    operation: Operation, handler: Handler, token: str | None
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        began = time.perf_counter()
        try:
            if not (operation.is_public and token):
                check_access(request.headers, token)
            work = handler(**await operation.arguments(request))
            response = _respond(await (_while_connected(request, work) if operation.is_question else work))
        except SaysoError as error:
            response = _respond({"error": str(error)}, error.status if isinstance(error, Refusal) else 400)
        except ClientDisconnect:
            response = Response(status_code=400)
        except Exception as error:
            log_failure(operation.name, error)
            response = _respond({"error": "The monitor failed. Its log says where."}, 500)
        metrics.REQUESTS.labels(operation.name, response.status_code).observe(time.perf_counter() - began)
        return response

    return endpoint


async def _while_connected(request: Request, work: Coroutine[None, None, object]) -> object:
    async def leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer, departure = tasks = asyncio.create_task(work), asyncio.create_task(leaving())
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ClientDisconnect
        return answer.result()
    except asyncio.CancelledError:  # The shutdown has run out of patience with a step that cannot be stopped.
        raise TryLater(503, STOPPING) from None
    finally:
        answer.cancel()
        departure.cancel()


def _respond(result: object, status: int = 200) -> Response:
    if isinstance(result, Response):
        return result
    if result is None:
        return Response(status_code=204)
    return Response(json.dumps(result) + "\n", status, _ADVICE.get(status), "application/json")


async def _no_route(request: Request, error: Exception) -> Response:
    message = f"There is no {request.method} {request.scope['path']}. See /openapi.json."
    return _respond({"error": message}, getattr(error, "status_code", 404))


def _routed_by_raw_path(app: ASGIApp) -> ASGIApp:
    """An id may hold an escaped slash, so paths are split first and unescaped afterwards."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["path"] = scope["raw_path"].decode("latin-1")
        await app(scope, receive, send)

    return wrapped
