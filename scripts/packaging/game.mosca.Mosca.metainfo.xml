<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.mosca.Mosca</id>
  <name>Mosca</name>
  <summary>Help a small fly find her way home</summary>
  <summary xml:lang="es">Ayuda a una mosquita a volver a casa</summary>
  <summary xml:lang="pt-BR">Ajude uma mosquinha a voltar para casa</summary>
  <summary xml:lang="de">Hilf einer kleinen Fliege nach Hause</summary>
  <summary xml:lang="fr">Aide une petite mouche à rentrer chez elle</summary>
  <summary xml:lang="zh-Hans">帮一只小苍蝇找到回家的路</summary>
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
  <languages>
    <lang>en</lang>
    <lang>es</lang>
    <lang>pt_BR</lang>
    <lang>de</lang>
    <lang>fr</lang>
    <lang>zh_CN</lang>
  </languages>
  <releases>
    <release version="0.2.0" date="2027-01-04">
      <description>
        <ul>
          <li>The Race is a roguelike, with a build to grow, a route to choose and a rival to beat</li>
          <li>A record of what your decisions cost, and Practice on your own mistakes</li>
          <li>Spanish, Brazilian Portuguese, German, French and Simplified Chinese, all model-made</li>
        </ul>
      </description>
    </release>
  </releases>
</component>
