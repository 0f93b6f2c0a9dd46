<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="elevation-hex-flat" tilewidth="32" tileheight="28" tilecount="21" columns="7">
 <image source="elevation-hex-flat.png" width="224" height="84"/>
 <tile id="0">
  <properties>
   <property name="elevation" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="elevation" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="elevation" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="elevation" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="elevation" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="elevation" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="elevation" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="elevation" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="elevation" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="elevation" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="elevation" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="elevation" type="int" value="11"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="elevation" type="int" value="12"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="elevation" type="int" value="13"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="elevation" type="int" value="14"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="elevation" type="int" value="15"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="elevation" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="elevation" type="int" value="17"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="elevation" type="int" value="18"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="elevation" type="int" value="19"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="elevation" type="int" value="20"/>
  </properties>
 </tile>
</tileset>
