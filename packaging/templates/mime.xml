<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$SAVE_MIME_TYPE">
    <comment>$SAVE_KIND</comment>
    <icon name="$APP_ID"/>
    <glob pattern="*$SAVE_SUFFIX"/>
  </mime-type>
</mime-info>
