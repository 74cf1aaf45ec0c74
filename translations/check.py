"""Names each message of the given .ts files that is untranslated or has other placeholders than its source."""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%\d+|\(\*\.[^)]*\)|;;", text))


def faults(path: Path) -> list[str]:
    # lupdate files a string elsewhere when the code before it is beyond its parser. It would stay English.
    found = [f"{path.name}: unknown context {name.text}" for name in ElementTree.parse(path).iter("name") if name.text != "bogie"]
    for message in ElementTree.parse(path).iter("message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        if translation is None or translation.get("type") or not translation.text:
            found.append(f"{path.name}: untranslated: {source}")
        elif placeholders(source) != placeholders(translation.text):
            found.append(f"{path.name}: other placeholders: {source}")
    return found


sys.exit("\n".join(fault for name in sys.argv[1:] for fault in faults(Path(name))) or 0)
