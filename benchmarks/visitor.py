"""A visitor without a browser: it speaks Streamlit's protocol over a real websocket."""

import json
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

LESSONS = ("regression", "loss", "softmax", "metrics", "canvas", "forest")
# For each lesson, a part of the key of one more control on its default view.
SECOND_CONTROLS = {
    "regression": "far_on",
    "loss": "loss-y",
    "softmax": "logits",
    "metrics": "metrics-ill",
    "canvas": "reset",
    "forest": "forest-data",
}


@dataclass
class Reply:
    seconds: float = 0
    bytes: int = 0
    errors: int = 0


@dataclass
class Visitor:
    socket: ClientConnection
    page: str
    query: str
    rng: random.Random
    controls: dict[str, tuple[str, Any, str]] = field(
        default_factory=dict
    )  # id -> kind, message and fragment
    page_hash: str = ""
    flipped: bool = False

    async def run(self, *changed: WidgetState, fragment: str = "") -> Reply:
        """Ask for a run, and wait for its end. Streamlit's cache of messages is not used, so all count."""
        ask = BackMsg()
        ask.rerun_script.page_name, ask.rerun_script.query_string = self.page, self.query
        ask.rerun_script.widget_states.widgets.extend(changed)
        ask.rerun_script.fragment_id, ask.rerun_script.page_script_hash = fragment, self.page_hash
        self.controls = {name: c for name, c in self.controls.items() if not fragment or c[2] != fragment}
        reply, start = Reply(), time.perf_counter()
        await self.socket.send(ask.SerializeToString())
        while True:
            raw = await self.socket.recv(decode=False)
            message = ForwardMsg.FromString(raw)
            reply.bytes += len(raw)
            if kind := message.delta.new_element.WhichOneof("type"):
                element = getattr(message.delta.new_element, kind)
                reply.errors += kind == "exception"
                if getattr(element, "id", None):
                    self.controls[element.id] = kind, element, message.delta.fragment_id
            elif message.HasField("navigation"):
                self.page_hash = message.navigation.page_script_hash
            elif message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            elif (
                message.HasField("script_finished")
                and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
            ):
                reply.seconds = time.perf_counter() - start
                return reply

    def find(self, key: str = "") -> str:
        """The id of the control with this in its key; by default, of the page's main control. Or ""."""
        parts = (
            [key] if key else ["scrubber-", "board-", self.rng.choice(["forest-next", "forest-back"]), "main"]
        )
        return next((name for part in parts for name in self.controls if part in name), "")

    async def change(self, key: str = "") -> Reply:
        """Give a control a new value."""
        name = self.find(key)
        kind, element, fragment = self.controls[name]
        state = WidgetState(id=name)
        self.flipped = not self.flipped
        match kind:
            case "bidi_component":
                state.json_value = json.dumps({"report": self._report(json.loads(element.bytes))})
            case "checkbox":
                state.bool_value = self.flipped
            case "button":
                state.trigger_value = True
            case "text_input":
                state.string_value = " ".join(f"{self.rng.uniform(-3, 3):.1f}" for _ in range(3))
            case "selectbox":
                state.string_value = self.rng.choice(element.options[:3])
            case _:
                option = self.rng.choice(element.options)
                state.string_array_value.data.append(getattr(option, "content", option))
        return await self.run(state, fragment=fragment)

    def _report(self, data: dict[str, Any]) -> dict[str, Any]:
        serial = data["heard"] + 1
        if "stops" in data:
            return {"serial": serial, "value": self.rng.choice(data["stops"]), "digest": data["digest"]}
        moved = [round(self.rng.uniform(0, 10), 2), round(self.rng.uniform(0, 10), 2), data["points"][0][2]]
        return {"serial": serial, "edits": [{"serial": serial, "take": data["points"][0], "put": moved}]}


@asynccontextmanager
async def arriving(url: str, page: str, query: str = "", seed: int = 0) -> AsyncIterator[Visitor]:
    """Connected, but yet to ask for the page."""
    address = url.replace("http", "ws") + "/_stcore/stream"
    async with connect(address, max_size=None, proxy=None, compression=None, open_timeout=60) as socket:
        yield Visitor(socket, page, query, random.Random(seed))
