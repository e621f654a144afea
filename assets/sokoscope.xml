<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoscope-replay">
    <comment>Sokoban replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sokoscope"/>
    <glob pattern="*.way"/>
    <magic><match type="string" offset="0" value=":: way "/></magic>
  </mime-type>
  <mime-type type="application/x-sokoban-levels">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sokoscope"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
