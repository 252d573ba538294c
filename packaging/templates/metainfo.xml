<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$APP_ID</id>
  <name>$TITLE</name>
  <summary>$SUMMARY</summary>
  <developer_name>$PUBLISHER</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play $GAMES with the mouse, against bots or with friends at the same screen. Every move is saved.</p>
  </description>
  <launchable type="desktop-id">$APP_ID.desktop</launchable>
  <provides>
    <binary>$NAME</binary>
    <mediatype>$SAVE_MIME_TYPE</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$VERSION" date="$DAY"/>
  </releases>
</component>
