"""A scene is all the settings of one page. It travels as a link's query, or as a small file."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar
from urllib.parse import urlencode

from ui.app.settings import Choice, Flag, Packed, Setting
from ui.app.text import LANGUAGES

VERSION = 1
MAX_LINK = 7500  # characters of query: proxies commonly refuse an address past 8 kB
MAX_FILE = 300_000  # bytes
PAGES = ("home", "regression", "loss", "softmax", "metrics", "canvas", "forest", "your_data", "practice")

LANGUAGE = Choice("lang", LANGUAGES, "en")
PROJECTOR = Flag("projector", False)

Case = Mapping[Setting[Any], Any]
Query = dict[str, str]
S = TypeVar("S", bound=Setting[Any])


class SceneError(ValueError):
    """Its argument is the key of the message, in the `scene` table of `common.toml`."""


class Scene:
    """The settings of one page."""

    def __init__(self, page: str) -> None:
        self.page = page
        self.linked: list[Setting[Any]] = []

    def add(self, setting: S) -> S:
        setting.page = self.page
        if setting.linked:
            self.linked.append(setting)
        return setting

    def set_up(self, case: Case) -> None:
        """These values, and the defaults for the rest. Points and tables stay unless the case names them."""
        defaults = {setting: setting.default for setting in self.linked if not isinstance(setting, Packed)}
        for setting, value in {**defaults, **case}.items():
            setting.set(value)

    def values(self) -> Case:
        return {setting: setting.value for setting in self.linked}

    def query(self, case: Case | None = None) -> Query:
        """The query of a link to this case, or else to the scene as it stands. Defaults are left out."""
        values = self.values() if case is None else case
        query = {"v": str(VERSION), "lang": LANGUAGE.value}
        if PROJECTOR.value:
            query["projector"] = "1"
        return query | {s.name: s.encode(value) for s, value in values.items() if value != s.default}

    def read(self, query: Query) -> tuple[dict[Setting[Any], Any], list[str]]:
        """The values in a query, and the names of those that are damaged.

        A query with a version is a whole scene. One without it, as typed by hand, names only its changes.
        """
        if "v" in query and query["v"] != str(VERSION):
            newer = query["v"].isdecimal() and len(query["v"]) < 9 and int(query["v"]) > VERSION
            raise SceneError("newer" if newer else "damaged")
        if "too_big" in query:
            raise SceneError("left_out")
        settings = [PROJECTOR, *self.linked]
        values = {setting: setting.default for setting in settings} if "v" in query else {}
        damaged = []
        for setting in settings:
            if setting.name in query:
                try:
                    values[setting] = setting.decode(query[setting.name])
                except ValueError:
                    values[setting] = setting.default
                    damaged.append(setting.name)
        return values, damaged


def fits_in_link(query: Query) -> bool:
    return len(urlencode(query)) <= MAX_LINK


def to_file(page: str, query: Query) -> str:
    return json.dumps({"boundary_lab_scene": page, "query": query}, indent=1, ensure_ascii=False)


def from_file(data: bytes) -> tuple[str, Query]:
    """The page and the query in a scene file."""
    if len(data) > MAX_FILE:
        raise SceneError("oversized")
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise SceneError("damaged") from error
    match saved:
        case {"boundary_lab_scene": page, "query": {"v": _} as query} if all(
            isinstance(value, str) for value in query.values()
        ):
            if page in PAGES:
                return page, dict(query)
            Scene("").read({"v": query["v"]})  # a page that we do not have may be a newer version's
    raise SceneError("damaged")
