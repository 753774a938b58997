<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bedrest">
    <comment>Bedrest campaign</comment>
    <icon name="app.bedrest"/>
    <glob pattern="*.bedrest"/>
  </mime-type>
</mime-info>
