"""The Share dialog: a link that phones can reach, its QR code, and scene files."""

from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st
from streamlit import net_util

from ui.app import address, own_table
from ui.app.scene import Query, Scene, SceneError, fits_in_link, from_file, to_file
from ui.app.text import Text
from ui.kit.uploader import uploader

MAX_QR = 1000  # characters: a denser code cannot be scanned from a seat in the room


def _only_here(host: str) -> bool:
    """Whether this name means "the machine that I am on"."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def reachable(url: str, listening_on: str | None) -> tuple[str, str | None]:
    """The page's address for other devices, and the key of a remark about it."""
    parts = urlsplit(url.replace("/~/+", ""))  # Community Cloud serves the app in a frame at this path
    if not _only_here(parts.hostname or "localhost"):
        return parts.geturl(), None
    everywhere = listening_on in (None, "", "0.0.0.0", "::")
    host = (net_util.get_internal_ip() if everywhere else listening_on) or "localhost"
    if _only_here(host):
        return url, "no_network" if everywhere else "not_listening"
    return parts._replace(netloc=f"{host}:{parts.port}" if parts.port else host).geturl(), "same_network"


def dialog(scene: Scene, t: Text) -> None:
    """Open the dialog."""

    @st.dialog(t("share.title"), width="large")
    def show() -> None:
        picture, words = st.columns([5, 4], gap="medium")
        query = scene.query()
        with words:
            if "projector" in query and not st.toggle(t("share.as_projector"), value=True):
                del query["projector"]
            link = _link(query, t)
            st.caption(t("share.table_stays" if own_table.current() else "share.no_tables"))
            st.download_button(
                t("share.save"),
                to_file(scene.page, query),
                f"{scene.page}-scene.json",
                "application/json",
                on_click="ignore",
            )
            _open_scene(t)
        if link and len(link) <= MAX_QR:
            code = segno.make_qr(link, error="l").svg_data_uri(light="white", omitsize=True)
            picture.html(f'<img class="qr" alt="{t.html("share.qr")}" src="{code}">')
        elif link:
            picture.info(t("share.too_big_for_qr"))

    show()


def _link(query: Query, t: Text) -> str | None:
    if not fits_in_link(query):
        st.info(t("share.too_big_for_link"))
        return None
    url, remark = reachable(st.context.url or "http://localhost", st.get_option("server.address"))
    link = f"{url}?{urlencode(query)}"
    st.code(link, language=None, wrap_lines=True, height=110)
    if remark:
        (st.caption if remark == "same_network" else st.warning)(t(f"share.{remark}"))
    return link


def _open_scene(t: Text) -> None:
    def take(_name: str, data: bytes) -> None:
        st.session_state["scene_upload"] = data

    uploader(t, "scene", t("share.open"), t.plain("share.open_hint"), 1, take)
    if "scene_upload" in st.session_state:
        try:
            address.open_file(*from_file(st.session_state.pop("scene_upload")))
        except SceneError as error:
            st.error(t(f"scene.{error}"))
