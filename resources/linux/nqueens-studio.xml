<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nqueens-board">
    <comment>N-queens board</comment>
    <comment xml:lang="zh_CN">N 皇后棋盘</comment>
    <sub-class-of type="text/plain"/>
    <icon name="nqueens-studio"/>
    <glob pattern="*.nq"/>
    <magic>
      <match type="string" offset="0:3" value="nqueens-board "/>
    </magic>
  </mime-type>
</mime-info>
