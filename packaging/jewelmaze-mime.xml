<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A maze file is told by its content and not by *.ron, so that other programs' RON files stay theirs. -->
  <mime-type type="application/x-jewelmaze">
    <comment>Jewel mazes</comment>
    <comment xml:lang="zh_CN">宝石迷宫</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="40">
      <match type="string" offset="0:2048" value="\n\ \ \ \ version:\ ">
        <match type="string" offset="0:4000" value="\n\ \ \ \ mazes:\ ["/>
      </match>
    </magic>
  </mime-type>
</mime-info>
