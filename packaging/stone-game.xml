<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stones">
    <comment>Stone Game puzzles</comment>
    <sub-class-of type="text/plain"/>
    <icon name="stone-game"/>
    <glob pattern="*.stones"/>
  </mime-type>
</mime-info>
