"""Pictures of pages, for an `img` to load."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit.web.call import Json
from printkit.web.calls import RefusedError, json_object, unless_abandoned
from printkit.web.making import View, draw, job_id
from printkit.web.store import Store
from printkit.web.worker import Task
from printkit.web.workers import Workers

_CARD_SIDES = {"front": 1, "back": 2}


async def _page(request: Request) -> Response:
    job = request.path_params["job"]
    if not (asked := request.app.state.store.requests.get(job)):
        raise RefusedError(410, "This preview is no longer here. Change something to make it again.")
    return await _picture(request, job, json_object(asked), _view(request), request.app.state.workers)


async def _thumbnail(request: Request) -> Response:
    asked, view = json_object(request.query_params.get("request", "")), _view(request)
    if side := request.query_params.get("card"):
        if side not in _CARD_SIDES:
            raise RefusedError(400, "The request's 'card' should be front or back.")
        asked, view = {**asked, "card": True}, view._replace(page=_CARD_SIDES[side])
    return await _picture(request, job_id(asked), asked, view, request.app.state.thumbnailers)


def _view(request: Request) -> View:
    query = request.query_params
    try:
        numbers = {name: int(query[name]) for name in ("page", "width") if name in query}
    except ValueError:
        raise RefusedError(400, "The request's 'page' and 'width' should be whole numbers.") from None
    return View.of({"part": query.get("part"), **numbers})


async def _picture(request: Request, job: str, asked: Json, view: View, workers: Workers) -> Response:
    store: Store = request.app.state.store
    png: object = store.pictures.get(view.url(job))
    if png is None:
        task = Task(draw, {**asked, "show": view._asdict()})
        kind, png = await unless_abandoned(request.receive, workers.run(task))
        if kind == "error":
            raise RefusedError(422, png)
    return Response(png, media_type="image/png", headers={"cache-control": "private, max-age=600"})


ROUTES = [Route("/api/jobs/{job}/page", _page), Route("/api/picture", _thumbnail)]
