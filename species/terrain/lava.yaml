terrain: lava
about: Molten rock, which stops walking but not sight.
like: gap
sign: "="
color: "#e2571e"
sprite: |
  ##+###--
  #+o+###-
  ##+#####
  -####++#
  --######
  ####--##
  #++##-##
  ########
tags: [liquid, hazard]
