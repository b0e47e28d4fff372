terrain: water
about: Too deep to wade. It stops walking but not sight, and only a species that passes it can swim.
like: gap
sign: "~"
color: "#3a6ea5"
sprite: |
  ########
  #++#####
  +##+####
  ######--
  ########
  #####++#
  ####+##+
  #--#####
tags: [liquid]
