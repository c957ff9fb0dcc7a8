<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.mosca.Mosca</id>
  <name>Mosca</name>
  <summary>Help a small fly find her way home</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <description>
    <p>
      Steer Mosca past frogs and spiders, search planets for artifacts, and carry treasure out of
      caves with only two pockets. One campaign joins the three turn-based games.
    </p>
    <p>The game knows the true odds, proves its boards fair, and tells you what was luck and what was skill.</p>
  </description>
  <launchable type="desktop-id">mosca.desktop</launchable>
  <provides>
    <binary>mosca</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
