"""Large and many logs, within the launcher's heap. With -s, the times are printed; no test depends on them."""

import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from playwright.sync_api import expect

STEP = "2026-03-14 09:30:02 INFO epoch 3 step 1200 loss 2.3141 lr 0.00030 tokens per second 48210 gradient 0.91\n"
FAILURE = "RuntimeError: CUDA error: device-side assert triggered\n"
LINES = 100_000_000 // len(STEP)


def test_a_log_of_100_mb_is_shown_as_windows(page, tmp_path):
    log = tmp_path / "large.log"
    log.write_text(STEP * LINES + FAILURE + "closing\n" * 1000)
    start = time.monotonic()
    page.set_input_files("#explain [type=file]", log)
    page.wait_for_selector("#explain .verdict")
    print(f"100 MB, chosen: {time.monotonic() - start:.1f} s")
    expect(page.locator(".log .cause span")).to_have_text(str(LINES + 1))
    gaps = [int(text.split()[-1]) for text in page.locator(".gap").all_inner_texts()]
    shown = page.locator(".log > div").count()
    assert shown < 100 and shown + sum(gaps) == LINES + 1001


def test_a_huge_paste_never_reaches_the_text_box(page):
    page.focus("#explain textarea")
    page.evaluate("([step, n, end]) => navigator.clipboard.writeText(step.repeat(n) + end)", [STEP, LINES, FAILURE])
    start = time.monotonic()
    page.keyboard.press("Control+V")
    page.wait_for_selector("#explain .verdict")
    print(f"100 MB, pasted: {time.monotonic() - start:.1f} s")
    expect(page.locator(".log .cause span")).to_have_text(str(LINES + 1))
    expect(page.locator("#explain textarea")).to_have_value("")


def test_fifty_uploads_that_together_pass_the_heap_each_get_their_own_answer(address, server_folder):
    server = urlsplit(address)
    steps = (STEP * (LINES // 10)).encode()

    def upload(number):
        connection = http.client.HTTPConnection(server.netloc, timeout=300)
        body = [steps, f"ValueError: upload-{number}-failed\n".encode()]
        connection.request("POST", server.path + "explain", body, {"Origin": f"http://{server.netloc}"})
        with connection.getresponse() as response:
            assert response.status == 200, response.read()
            return json.load(response)["view"]

    start = time.monotonic()
    with ThreadPoolExecutor(50) as clients:
        views = list(clients.map(upload, range(50)))
    print(f"50 uploads of 10 MB: {time.monotonic() - start:.1f} s")
    for number, view in enumerate(views):
        assert f"upload-{number}-failed" in view
    assert list(server_folder.iterdir()) == []
