"""The routes that read and save one kind of record, for static/core/records.js."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.routing import Route

from printkit.errors import InputError
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecord, ProgressRecords
from printkit.web.notices import Json
from printkit.web.request import read_field
from printkit.web.routing import disk_route

Model = TypeVar("Model", bound=BaseModel)


class Stored(BaseModel, extra="forbid", defer_build=True):
    """A record's content, or a part of it."""


def read_content(model: type[Model], content: object) -> Model:
    """Read a record's content, or a request that holds some, as the page sent it."""
    try:
        return model.model_validate(content)
    except ValidationError:
        raise InputError("records.bad_content") from None


def record_routes(name: str, model: type[BaseModel]) -> list[Route]:
    """Route the reading and saving of the records called `name`, whose content must fit `model`."""

    def read(projects: ProjectsFolder, body: Json) -> Json:
        """Return, by key, each record that there is, or the error in reading it."""
        records, found = ProgressRecords(projects, name, model), {}
        for key in map(str, read_field(body, "keys", list)):
            try:
                found[key] = _record_json(records.read(key))
            except InputError as error:
                found[key] = {"error": error.notice}
        return found

    def save(projects: ProjectsFolder, body: Json) -> Json:
        """Return the saved record's version, or else the `newer` record that is in its way."""
        records, key = ProgressRecords(projects, name, model), read_field(body, "key", str)
        content = read_content(model, body.get("content"))
        if version := records.write(key, content, read_field(body, "version", str, "")):
            return {"version": version}
        return {"newer": _record_json(records.read(key))}

    return [disk_route(f"/api/records/{name}/{handler.__name__}", handler) for handler in (read, save)]


def _record_json(record: ProgressRecord[Any] | None) -> Json:
    if not record:
        return {}
    return {"content": record.content.model_dump(mode="json", exclude_none=True), "version": record.version}
