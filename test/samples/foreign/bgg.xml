<?xml version="1.0" encoding="utf-8"?>
<plays username="zoe" userid="7" total="140" page="1">
  <play id="501" date="2023-11-05" quantity="1" length="60" incomplete="0" nowinstats="0" location="Ben &amp; Zoë&#039;s">
    <item name="Railroad Tiles" objecttype="thing" objectid="418062"><subtypes><subtype value="boardgame" /></subtypes></item>
    <comments>A &lt;b&gt;long&lt;/b&gt; evening</comments>
    <players>
      <player username="zoe" userid="7" name="Zoë" startposition="" color="" score="64" new="0" rating="0" win="1" />
      <player username="" userid="0" name="Ben" startposition="" color="red" score="bust" new="1" rating="0" win="0" />
    </players>
  </play>
  <play id="502" date="2023-11-19" quantity="3" length="0" incomplete="0" nowinstats="0" location="">
    <item name="Patience" objecttype="thing" objectid="99"><subtypes><subtype value="boardgame" /></subtypes></item>
  </play>
</plays>
