"""Spoils a small project in each way that the check of translations must notice."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools" / "translations"))
import check  # noqa: E402
import refresh  # noqa: E402

SOURCE = '_("_Open"); _("%d of %s"); _("<b>Won</b>"); _("Add --strict");\n'

PACK = '{"levels": [{"id": "a", "tutorial": [{"text": "Swap"}]}]}'

CATALOG = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "_Open"
msgstr "打开(_O)"

#, c-format
msgid "%d of %s"
msgstr "%2$s 的 %1$d"

msgctxt "starter pack"
msgid "Swap"
msgstr "交换"

msgid "<b>Won</b>"
msgstr "<b>胜</b>"

msgid "Add --strict"
msgstr "加上 --strict"
'''


class Check(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        files = {"src/a.c": SOURCE, "data/starter.mwpack": PACK, "po/zh_CN.po": CATALOG}
        for name, text in files.items():
            (self.root / name).parent.mkdir()
            (self.root / name).write_text(text, "utf-8")
        refresh.refresh(self.root)

    def faults(self):
        return [fault.split("\n")[0] for fault in check.find_faults(self.root)]

    def faults_after(self, name, old, new):
        path = self.root / name
        sound = path.read_text("utf-8")
        self.assertIn(old, sound)
        path.write_text(sound.replace(old, new), "utf-8")
        faults = self.faults()
        path.write_text(sound, "utf-8")
        return faults

    def test_a_spoiled_catalog_fails(self):
        for old, new, fault in [
            ("打开(_O)", "", 'untranslated: "_Open"'),
            ('msgid "_Open"', '#, fuzzy\nmsgid "_Open"', 'fuzzy: "_Open"'),
            ('msgid "_Open"', '#~ msgid "a"\n#~ msgstr "b"\n\nmsgid "_Open"', 'obsolete: "a"'),
            ("(_O)", "", 'lost or stray mnemonic: "_Open"'),
            ("%2$s 的 %1$d", "%s 的 %d", "bad syntax or format:"),
            ("胜</b>", "胜<b>", 'altered markup: "<b>Won</b>"'),
            ("加上 --strict", "加上 --严格", 'altered options: "Add --strict"'),
        ]:
            self.assertEqual(self.faults_after("po/zh_CN.po", old, new), [f"po/zh_CN.po: {fault}"])

    def test_only_changed_text_makes_the_files_stale(self):
        self.assertEqual(self.faults_after("src/a.c", "; ", ";\n\n"), [])
        self.assertEqual(self.faults_after("src/a.c", "Won", "Lost"), [
            "po/matchwright.pot: stale",
            'po/zh_CN.po: missing: "<b>Lost</b>"',
            'po/zh_CN.po: obsolete: "<b>Won</b>"',
        ])
        self.assertIn('po/zh_CN.po: missing: "Drag"',
                      self.faults_after("data/starter.mwpack", "Swap", "Drag"))
        (self.root / "src/a.c").rename(self.root / "src/b.c")
        self.assertEqual(self.faults(), ["po/POTFILES: stale"])


if __name__ == "__main__":
    unittest.main()
