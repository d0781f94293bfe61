"""The files by which a desktop knows the application."""

import configparser
import json
import re
import shutil
from xml.etree import ElementTree

from site_under_test import APP_ID, SOURCES, languages, run

MIME_TYPE = "application/x-matchwright-pack"
DESKTOP_FILE = f"applications/{APP_ID}.desktop"
METAINFO = f"metainfo/{APP_ID}.metainfo.xml"
MIME_PACKAGE = f"mime/packages/{APP_ID}.mime.xml"
LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def read_entry(site):
    keys = configparser.ConfigParser(interpolation=None)
    keys.read_string(site.share(DESKTOP_FILE).read_text(encoding="utf-8"))
    return keys["Desktop Entry"]


def test_desktop_file(site):
    assert run("desktop-file-validate", site.share(DESKTOP_FILE)) == ""
    entry = read_entry(site)
    assert site.program(entry["Exec"].split()[0]).is_file()
    assert entry["Icon"] == APP_ID
    assert entry["MimeType"] == MIME_TYPE + ";"


def test_metainfo(site):
    run("appstreamcli", "validate", "--no-net", "--explain", site.share(METAINFO))
    component = ElementTree.parse(site.share(METAINFO))
    assert component.find("releases/release").get("version") == site.version()
    assert site.share("applications/" + component.findtext("launchable")).is_file()
    programs = sorted(binary.text for binary in component.findall("provides/binary"))
    assert programs == sorted(path.name for path in site.program("").iterdir())


def test_screenshots_are_in_the_sources(site):
    images = ElementTree.parse(site.share(METAINFO)).findall("screenshots/screenshot/image")
    assert images
    for image in images:
        assert (SOURCES / image.text.split("/raw/main/")[1]).is_file(), image.text


def test_desktop_texts_are_translated(site):
    entry = read_entry(site)
    summaries = ElementTree.parse(site.share(METAINFO)).findall("summary")
    comments = ElementTree.parse(site.share(MIME_PACKAGE)).findall("*/{*}comment")
    for code in languages():
        assert entry[f"Comment[{code}]"] != entry["Comment"]
        for texts in summaries, comments:
            assert code in [text.get(LANGUAGE, "").replace("-", "_") for text in texts]


def test_icons(site):
    mime_icon = ElementTree.parse(site.share(MIME_PACKAGE)).find("*/{*}icon").get("name")
    for path, side in ((f"scalable/apps/{APP_ID}", 128), (f"symbolic/apps/{APP_ID}-symbolic", 16),
                       (f"scalable/mimetypes/{mime_icon}", 128)):
        icon = ElementTree.parse(site.share(f"icons/hicolor/{path}.svg")).getroot()
        assert icon.tag == "{http://www.w3.org/2000/svg}svg"
        assert icon.get("viewBox") == f"0 0 {side} {side}"


def test_a_pack_is_known_by_name_and_by_content(site):
    data = site.scratch / "data"
    shutil.copytree(site.share("mime/packages"), data / "mime/packages")
    run("update-mime-database", data / "mime")
    pack = (SOURCES / "data/starter.mwpack").read_text(encoding="utf-8")
    for name, text, is_pack in (("broken.mwpack", "{", True), ("unnamed", pack, True),
                                ("index", '{"format": "matchwright-index"}', False)):
        (data / name).write_text(text, encoding="utf-8")
        info = run("gio", "info", "-a", "standard::content-type", data / name,
                   XDG_DATA_HOME=str(data))
        assert (MIME_TYPE in info) == is_pack, info


def test_settings_schema(site):
    schemas = site.share("glib-2.0/schemas")
    run("glib-compile-schemas", "--strict", "--targetdir", site.scratch, schemas)
    assert "recent-packs" in run("gsettings", "--schemadir", site.scratch, "list-keys", APP_ID)


def test_flatpak_permissions_are_those_of_the_manual(site):
    manifest = json.loads((SOURCES / f"flatpak/{APP_ID}.json").read_text(encoding="utf-8"))
    manual = (SOURCES / "docs/installing.md").read_text(encoding="utf-8")
    assert manifest["id"] == APP_ID
    assert site.program(manifest["command"]).is_file()
    assert manifest["finish-args"] == re.findall(r"^\| `(--\S+)` \|", manual, re.MULTILINE)


def test_flatpak_copies_no_build_folder(site):
    manifest = json.loads((SOURCES / f"flatpak/{APP_ID}.json").read_text(encoding="utf-8"))
    jobs = (SOURCES / "dev").read_text(encoding="utf-8")
    folders = set(re.findall(r"\bbuild-[a-z]+", jobs)) - {"build-essential"}
    assert "build-sanitize" in folders
    assert folders <= set(manifest["modules"][0]["sources"][0]["skip"])
