"""Holds the catalogues against the sources. After a failure, run translations/update and translate what it adds."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {
    path: path.read_text(encoding="utf-8")
    for folder in ("engine", "ui", "app")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".h", ".cpp")
}


def read_catalogue(path):
    """Maps (context, source, comment) to the translation's forms, of which an unfinished one has none."""
    entries = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text or "" for form in list(translation) or [translation]]
            key = (context.findtext("name"), message.findtext("source"), message.findtext("comment", ""))
            entries[key] = [] if translation.get("type") or not all(forms) else forms
    return entries


def placeholders(text):
    return set(re.findall(r"%L?(?:\d+|n)", text))


def mnemonics(text):
    return len(re.findall(r"&[^\s&]", text.replace("&&", "")))


def margins(text):
    return re.match(r"\s*", text)[0], re.search(r"\s*\Z", text)[0]


def contexts_at_run_time():
    """What tr() passes on: the name given to Q_DECLARE_TR_FUNCTIONS, or with Q_OBJECT the qualified class name."""
    contexts = set()
    for text in SOURCES.values():
        contexts.update(re.findall(r"Q_DECLARE_TR_FUNCTIONS\(([\w:]+)\)", text))
        contexts.update(re.findall(r'QCoreApplication::translate\("(\w+)", wording', text))
        for found in re.finditer(r"\bclass ([\w:]+)[^;{]*\{\s*Q_OBJECT\b", text):
            namespaces = re.findall(r"^namespace ([\w: ]+) \{", text[: found.start()], re.MULTILINE)
            contexts.add("::".join([*namespaces[-1:], found[1]]))
    return contexts


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        paths = sorted((ROOT / "translations").glob("podwright_*.ts"))
        cls.shipped = {path.name: read_catalogue(path) for path in paths}
        with tempfile.TemporaryDirectory() as folder:
            copies = [shutil.copy(path, folder) for path in paths]
            update = subprocess.run([ROOT / "translations/update", *copies], capture_output=True, text=True)
            cls.complaints = (update.returncode, update.stderr)
            cls.wanted = {Path(copy).name: read_catalogue(copy) for copy in copies}

    def assert_none(self, found):
        if found:
            self.fail(f"{len(found)} in all:\n" + "\n".join(map(str, found[:40])))

    def assert_translations_keep(self, measure):
        self.assert_none(
            [
                (name, source, form)
                for name, entries in self.shipped.items()
                for (_, source, _), forms in entries.items()
                for form in forms
                if measure(form) != measure(source)
            ]
        )

    def test_lupdate_understands_the_sources(self):
        self.assertEqual(self.complaints, (0, ""))

    def test_every_text_is_translated(self):
        self.assertGreater(len(self.wanted["podwright_de.ts"]), 1000)
        self.assert_none(
            [(name, key) for name, keys in self.wanted.items() for key in keys if not self.shipped[name].get(key)]
        )

    def test_placeholders_are_kept(self):
        self.assert_translations_keep(placeholders)

    def test_mnemonics_are_kept(self):
        self.assert_translations_keep(mnemonics)

    def test_spaces_that_join_fragments_are_kept(self):
        self.assert_translations_keep(margins)

    def test_every_context_is_one_that_the_program_asks_for(self):
        written = {context for context, _, _ in self.wanted["podwright_de.ts"]}
        self.assert_none(sorted(written - contexts_at_run_time()))

    def test_tr_is_given_only_literals(self):
        self.assert_none(
            [
                (str(path.relative_to(ROOT)), call)
                for path, text in SOURCES.items()
                if not re.search(r"QT_TR(ANSLATE)?_N(_N)?OOP", text)
                for call in re.findall(r'\btr\((?!const )\s*[^\s")].*', text)
            ]
        )


if __name__ == "__main__":
    unittest.main()
