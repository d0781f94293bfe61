<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.matchwright.Matchwright" path="/io/github/matchwright/Matchwright/">
    <key name="recent-packs" type="as">
      <default>[]</default>
      <summary>The URIs of the packs that were opened last, the latest first</summary>
    </key>
    <key name="last-levels" type="a{ss}">
      <default>{}</default>
      <summary>For each recent pack, the id of the level that was last in view</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>The width and height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether games are silent</summary>
    </key>
  </schema>
</schemalist>
