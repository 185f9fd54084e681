import subprocess

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


@pytest.fixture
def report(command, examples, tmp_path):
    log = (examples / "torchrun-oom.log").read_bytes()
    done = subprocess.run([*command, "explain", "--format", "html", "--lang", "en"], input=log, capture_output=True)
    assert done.returncode == 1, done.stderr
    (tmp_path / "report.html").write_bytes(done.stdout)
    return (tmp_path / "report.html").as_uri()


def test_it_reads_without_scripts(visit, report):
    page = visit(report, java_script_enabled=False)
    expect(page.locator("h2")).to_contain_text("other processes hold")
    expect(page.locator("button.copy").first).to_be_hidden()
    page.get_by_role("link", name="line 5").click()
    expect(page.locator(".log :target")).to_be_in_viewport()


@pytest.mark.parametrize("denied", [False, True])
def test_it_copies_with_or_without_the_clipboard_api(visit, report, denied):
    page = visit(report)
    page.evaluate("navigator.clipboard.writeText('earlier')")
    if denied:
        page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('denied')); }")
    page.locator("button.copy").first.click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith("nvidia-smi --query-compute-apps")


def test_it_passes_axe(visit, report):
    assert Axe().run(visit(report, color_scheme="dark")).response["violations"] == []
