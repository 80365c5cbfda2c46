"""Reading the parts of a page that are HTML, in AppTest."""

import json
import re
from html import unescape


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def component_data(app, key):
    (found,) = [each for each in app.get("bidi_component") if each.proto.id.endswith(key)]
    return json.loads(found.proto.json)


def html_text(app):
    """What a visitor reads in all of the page's plain HTML."""
    bodies = (each.proto.body for each in app.get("html"))
    return " ".join(text_of(body) for body in bodies if not body.startswith("<style"))
