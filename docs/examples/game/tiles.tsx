<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="5" columns="0">
 <tile id="0" type="Wall"/>
 <tile id="1" type="Floor"/>
 <tile id="2" type="Goal"/>
 <tile id="3" type="Crate"/>
 <tile id="4" type="Player"/>
</tileset>
