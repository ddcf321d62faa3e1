"""The routes that read and save one kind of record, for static/core/records.js."""

from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.routing import Route

from printkit.errors import InputError
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecord, ProgressRecords
from printkit.web.notices import Json
from printkit.web.request import read_field
from printkit.web.routing import disk_route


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
        try:
            content = model.model_validate(body.get("content"))
        except ValidationError:
            raise InputError("records.bad_content") from None
        if version := records.write(key, content, read_field(body, "version", str, "")):
            return {"version": version}
        return {"newer": _record_json(records.read(key))}

    return [disk_route(f"/api/records/{name}/{handler.__name__}", handler) for handler in (read, save)]


def _record_json(record: ProgressRecord[Any] | None) -> Json:
    if not record:
        return {}
    return {"content": record.content.model_dump(mode="json", exclude_none=True), "version": record.version}
