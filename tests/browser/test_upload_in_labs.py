"""A student's own file in a lab, from the upload to the saved page."""

from playwright.sync_api import expect

from benchmarks.server import serve

NAME = "<b>=mass</b> (kg)"
ROWS = [f"{i % 37},5;{i * 11 % 53}" for i in range(900)]


def test_the_sliders_move_on_an_uploaded_file_and_on_its_saved_page(visit, tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text("\r\n".join([f"{NAME};height", *ROWS, "3,5;"]), encoding="utf-8-sig")
    tab = visit("rectangles?runs=500")
    tab.menu("Set-up").page.get_by_role("radio", name="Your file").click()
    tab.page.keyboard.press("Escape")
    tab.page.locator('input[type="file"]').set_input_files(file)
    expect(tab.page.get_by_text("1 row with a missing")).to_be_visible()
    tab.drawn().shows_text("run", NAME)
    expect(tab.readout("Exact")).to_contain_text("at most 25.0%")

    before = tab.readout("Simulated").text_content()
    tab.drag(tab.thumb("n"), (tab.thumb("n")[0] - 60, tab.thumb("n")[1]))
    expect(tab.readout("Simulated")).not_to_have_text(before)
    tab.slider("eps").press("ArrowRight")
    tab.shows_text("pile", "ε = 11%")
    tab.link_says("eps", "0.11")
    corner = (float(tab.link[side]) for side in ("x_low", "y_low"))
    tab.drag(tab.pixel("run", *corner), tab.pixel("run", 12, 20))
    tab.link_says("y_low", "20")

    tab.button("Share").click()
    expect(tab.page.get_by_text("A link cannot carry your file, so")).to_be_visible()
    on_screen = tab.drawn().words
    with tab.page.expect_download() as download:
        tab.button("Download page").click()
    download.value.save_as(saved := tmp_path / "saved.html")
    tab.page.goto(saved.as_uri())
    tab.shows_text("run", NAME)
    assert tab.words == on_screen
    tab.slider("eps").press("ArrowRight")
    tab.shows_text("pile", "ε = 12%")


def choose(tab, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    tab.page.locator('input[type="file"]').set_input_files(file)
    return tab.page.get_by_role("group", name="Your file")


def test_a_file_of_many_pieces_outlasts_a_refused_file_and_a_change_of_page(visit):
    tab = visit("rectangles?dist=file&runs=100")
    rows = (f"{i % 37}.125,{i * 11 % 53}.0625,row{i % 3}" for i in range(90_000))
    control = choose(tab, "large.csv", "\n".join([f"{NAME},height,kind", *rows]))
    expect(control.get_by_role("status")).to_contain_text("large.csv: 90,000 rows and 3 columns")
    expect(control.get_by_role("columnheader")).to_have_text([NAME, "height", "kind"])
    expect(control.get_by_role("row").nth(2).get_by_role("cell")).to_have_text(
        ["1.125", "11.0625", "row1"]
    )
    choose(tab, "empty.csv", "")
    expect(control.get_by_role("alert")).to_contain_text("empty.csv cannot be used. It is empty.")
    expect(tab.page.get_by_text("from 90,000 rows of large.csv")).to_be_visible()

    tab.page.get_by_role("link", name="Start", exact=True).click()
    expect(control).to_have_count(0)
    tab.drawn().page.go_back()
    expect(control.get_by_role("status")).to_contain_text("large.csv: 90,000 rows")
    control.get_by_role("button", name="Remove").click()
    expect(tab.page.get_by_text("its rows become the distribution")).to_be_visible()
    expect(control.get_by_role("table")).to_have_count(0)


def test_the_viewer_says_whether_a_doubtful_first_row_holds_names(visit):
    tab = visit("rectangles?dist=file&runs=100")
    control = choose(tab, "top.csv", "10,20,30\n5,7,1\n3,9,4\n8,2,6\n")
    switch = control.get_by_role("switch", name="The first row holds names")
    for holds_names, rows, first in ((True, 3, "10"), (False, 4, "Column 1"), (True, 3, "10")):
        switch.set_checked(holds_names)
        expect(control.get_by_role("columnheader").first).to_have_text(first)
        expect(tab.page.get_by_text(f"from {rows} rows of top.csv")).to_be_visible()


def test_the_file_is_sent_when_the_server_is_back(visit):
    text = "\n".join(["mass;height", *ROWS])
    with serve() as first:
        tab = visit("rectangles?dist=file&runs=100", at=first.url)
    control = choose(tab, "mine.csv", text)
    expect(control.get_by_role("status")).to_contain_text("There is no connection")
    with serve(port=first.port):
        expect(tab.page.get_by_text("from 900 rows of mine.csv")).to_be_visible()
        corner = (float(tab.drawn().link[side]) for side in ("x_low", "y_low"))
        tab.drag(tab.pixel("run", *corner), tab.pixel("run", 12, 20))
        tab.link_says("y_low", "20")
        tab.drawn()
    with serve(port=first.port):  # a restart, which loses the table
        tab.type("n", "37")  # only the new server can show a value between two stops
        tab.shows_n(37)
        expect(tab.page.get_by_text("from 900 rows of mine.csv")).to_be_visible()
        tab.link_says("n", "37")
        assert tab.drawn().link["y_low"] == "20"


def test_the_viewer_says_whether_a_doubtful_comma_is_a_decimal_mark(visit):
    tab = visit("intervals?dist=file&runs=100")
    control = choose(tab, "mass.tsv", "mass\tkind\n1,408\ta\n2,500\tb\n3,125\ta\n")
    expect(control.get_by_role("status")).to_contain_text("1,408 can be read in two ways")
    switch = control.get_by_role("switch", name="The comma in 1,408 is a decimal mark")
    for is_decimal, reading in ((True, "a decimal comma"), (False, "a separator of thousands")):
        switch.set_checked(is_decimal)
        expect(control.get_by_role("status")).to_contain_text(f"was read as {reading}")


def test_an_id_is_an_axis_once_it_is_chosen(visit):
    tab = visit("rectangles?dist=file&runs=100")
    choose(tab, "ids.csv", "id,height\n-,-\n" + "".join(f"{i},{150 + i % 7}\n" for i in range(30)))
    expect(tab.page.get_by_text("seems to hold row numbers or IDs")).to_be_visible()
    tab.page.get_by_role("combobox").filter(has_text="Choose a column").select_option("id")
    expect(tab.page.get_by_text("from 30 rows of ids.csv")).to_be_visible()
    tab.link_says("y", "id")
