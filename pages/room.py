"""The live room: one QR code, and the whole hall takes part."""

from pathlib import Path

from ui.host import address, assets
from ui.host.assets import module
from ui.host.session import mine
from ui.room import entrance, keys
from ui.room.lecturer import console
from ui.room.settings import RoomPage
from ui.room.student import seat
from ui.shell import frame

HERE = Path(keys.__file__).parent

t, scene = frame.begin(RoomPage, titled=False)
assets.style(HERE / "style.css", HERE / "bars.css")
seat.style()
module(HERE / "other_tabs.mjs")(key="room-tabs", data={"slots": [RoomPage.seat.key, RoomPage.own.key]})

own = keys.own_room()
if not own and not mine(RoomPage.code).value and (joined := keys.joined_room()):
    mine(RoomPage.code).set(joined.code)
    address.write(scene)

if mine(RoomPage.code).value:
    seat.show(t, mine(RoomPage.code).value, trying=own is not None)
elif own:
    console.show(t, own)
else:
    entrance.show(t)
