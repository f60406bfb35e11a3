"""Jinja's tags, found in a template's text before it is parsed."""

import re

# A tag that is never closed runs to the end, so that searching stays linear.
TAG = re.compile(
    r"(\{%[-+]?\s*raw\s*[-+]?%\}.*?(?:endraw\s*[-+]?%\}|\Z)|\{\{.*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z)|\{#.*?(?:#\}|\Z))",
    re.DOTALL,
)


def keep_spacing(source: str) -> str:
    """A line of nothing but statements leaves no trace. One with text on it keeps its indent and its end.

    Left to itself Jinja trims around every statement, and would join a sentence's line to the next.
    """
    parts = TAG.split(source)
    has_text = False
    for index in range(1, len(parts), 2):
        before, tag, after = parts[index - 1 : index + 2]
        has_text = (has_text and "\n" not in before) or bool(before.rpartition("\n")[2].strip()) or tag[1] == "{"
        if tag[1] == "{" or len(tag) < 5 or tag[-1] != "}":
            continue
        if has_text and tag[-3] not in "+-":
            tag = f"{tag[:-2]}+{tag[-2:]}"
        is_before_value = "\n" not in after and "".join(parts[index + 2 : index + 3]).startswith("{{")
        if tag[2] not in "+-" and (is_before_value or after.partition("\n")[0].strip()):
            tag = f"{tag[:2]}+{tag[2:]}"
        parts[index] = tag
    return "".join(parts)
