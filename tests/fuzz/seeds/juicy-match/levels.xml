<?xml version="1.0" encoding="utf-8"?>
<level>
  <level1>
    <row>4</row>
    <column>5</column>
    <move>9</move>
    <fruit_count>5</fruit_count>
    <tutorial_type>pie</tutorial_type>
    <target_type>cake candy cookie pie starfish lemon</target_type>
    <target_count>1 1 1 1 1 8</target_count>
    <tile>nxRCE00hsI07cd2wlope</tile>
    <entr>eeeeeeeeeeeeeeeeAeee</entr>
    <gene>RCMEeeeeeeeeeeeeeeee</gene>
    <tuto>eennnnnnnnnnnnnnnnnn</tuto>
  </level1>
  <!-- Layers -->
  <level2>
    <row>3</row>
    <column>4</column>
    <move>20</move>
    <fruit_count>4</fruit_count>
    <target_type>honey ice lock shell strawberry</target_type>
    <target_count>3 2 1 1 5</target_count>
    <grid>nnnnnnnnnnnn</grid>
    <tile><![CDATA[nnnnnnnnnnnn]]></tile>
    <ices>nNeeeeeeeeee</ices>
    <lock>eeXeeeeeeeee</lock>
    <hone>nnnNnnnnnnnn</hone>
    <sand>eeeennnennNe</sand>
    <shel>eeeeHeeeeeee</shel>
  </level2>
</level>
