terrain: ore
about: Rock with a glint of gold in it. Any digger digs it as rock, and miners seek it out.
like: rock
sign: "*"
color: "#d9a62e"
sprite: |
  ........
  .+#...#.
  .#-.....
  ....o#..
  ...+##-.
  .#..#-..
  .-.....+
  ....#...
tags: [mineral]
