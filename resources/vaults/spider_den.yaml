vault: spider_den
about: A burrow of soft earth, where two spiders wait beside what their last guest left.
map: |
  ??#####???
  ?##,,,###?
  ##,s,,,,##
  #,,,#,,c,#
  #,,##,,,,#
  ##,,,,s,##
  ?##,,####?
  ??#E##????
legend:
  ",": soil
  s: {release: spider}
  c: {object: chest, gold: 60}
