<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.jewelmaze.editor</id>
  <name>jewelmaze</name>
  <summary>Design jewel mazes and see the best route as you draw</summary>
  <summary xml:lang="zh_CN">设计宝石迷宫，边画边看最佳路线</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The jewelmaze contributors</developer_name>
  <description>
    <p>
      In a jewel maze you walk from the start to the exit within a step budget, and collect the most
      value from the jewels on the way. The editor shows the best route while you paint the walls.
    </p>
    <ul>
      <li>Draw, import or generate puzzles</li>
      <li>Hand them out as a booklet to print or a web page to play</li>
      <li>Make tests for a programming contest, and find out why a solution fails</li>
    </ul>
  </description>
  <launchable type="desktop-id">jewelmaze.desktop</launchable>
  <provides>
    <binary>jewelmaze</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
