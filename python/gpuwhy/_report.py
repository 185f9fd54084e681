"""The answer of `explain` and `check`."""

import html
from typing import Any, Dict, List


class Report:
    """A diagnosis. It prints as the command's text, and a notebook shows it as a page."""

    def __init__(self, json: Dict[str, Any], text: str, page: str) -> None:
        self._json = json
        self._text = text.rstrip("\n")
        self._page = page

    @property
    def cause(self) -> str:
        """The id of the first finding's cause, or "none", "not-gpu" or "unknown"."""
        return str(self._json["cause"])

    @property
    def headline(self) -> str:
        """The diagnosis in one sentence."""
        return str(self._json["headline"])

    @property
    def findings(self) -> List[Dict[str, Any]]:
        """The findings as the JSON has them, best first."""
        return list(self._json["findings"])

    @property
    def json(self) -> Dict[str, Any]:
        """The whole report, as one entry of `reports` in the command's JSON."""
        return self._json

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        """The frame keeps the page's styles from the notebook, and its empty sandbox lets nothing in it run."""
        # In such a frame, a link within the page would lead to the notebook's address.
        page = self._page.replace(' href="#', ' href="about:srcdoc#')
        return (
            f'<iframe sandbox="" title="gpuwhy: {html.escape(self.headline)}" srcdoc="{html.escape(page)}" '
            'style="width: 100%; height: 840px; border: 1px solid #8884; resize: vertical"></iframe>'
        )
