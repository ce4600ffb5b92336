import re

from playwright.sync_api import expect

from core.practice.sheets import variants
from core.practice.topics import exercise
from ui.practice.documents import answer_key, worksheets
from ui.words.text import Text

PHRASE = "mười hai con cò trắng"


def test_a_student_on_a_phone_slips_mends_it_and_follows_the_link(browse, settle):
    parent, gain = exercise("gini", 1).questions
    page = browse("/practice?lang=vi&topic=gini&seed=1", phone=True)
    fields = page.locator(".st-key-boxes-exercise").get_by_role("textbox")
    fields.nth(0).fill(f"{parent.right:.1%}".replace(".", ","))
    fields.nth(1).fill(f"{gain.mistakes[0][1]:.3f}")
    page.get_by_role("button", name="Chấm bài").tap()
    expect(page.get_by_text("Bạn chưa nhân trọng số cho hai nút con.")).to_be_visible()

    fields.nth(1).fill(f"{gain.right:.3f}")
    fields.nth(1).press("Enter")
    expect(page.get_by_role("heading", name="Lời giải")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    page.get_by_role("link", name="Xem ví dụ này").tap()
    page.wait_for_url(re.compile("/forest"))
    settle(page)
    expect(
        page.locator(".katex-html", has_text=f"{gain.right:.4f}".rstrip("0").replace(".", ",")).first
    ).to_be_visible()


def test_answers_survive_a_change_of_language(browse, settle):
    page = browse("/practice?lang=en&topic=vote")
    page.get_by_text("class 1", exact=True).first.click()
    page.get_by_role("button", name="Check").click()
    settle(page)
    field = page.locator(".st-key-boxes-exercise").get_by_role("textbox")
    field.fill("0.123")
    page.get_by_text("VI", exact=True).click()
    page.get_by_role("button", name="Chấm bài").click()
    settle(page)
    expect(field).to_have_value("0.123")
    expect(page.get_by_role("radio", name="lớp 1").first).to_be_checked()


def test_a_lecturer_downloads_and_prints(browse, tmp_path):
    page = browse("/practice?lang=vi&view=sheets&topics=cut.vote&variants=3")
    page.locator("input[type=password]").fill(PHRASE)
    page.get_by_role("button", name="Tạo bộ đề").click()
    t, made = Text("practice", "vi"), variants(PHRASE, ["cut", "vote"], 3)
    paper, requests = page.context.new_page(), []
    paper.on("request", lambda request: requests.append(request.url))
    for label, write in (("Phiếu bài tập", worksheets), ("Đáp án", answer_key)):
        with page.expect_download() as download:
            page.get_by_test_id("stDownloadButton").get_by_text(label).click()
        file = tmp_path / download.value.suggested_filename
        download.value.save_as(file)
        assert file.read_text("utf-8") == write(t, made)

        paper.goto(file.as_uri())
        assert len(re.findall(rb"/Type\s*/Page\b", paper.pdf(format="A4"))) == 3
        assert requests.pop() == file.as_uri() and not requests
    assert page.url.endswith("?v=1&lang=vi&view=sheets&topics=cut.vote&variants=3")
