<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.metes.engagement">
    <comment>Metes engagement</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="metes"/>
    <glob pattern="*.metes"/>
  </mime-type>
</mime-info>
