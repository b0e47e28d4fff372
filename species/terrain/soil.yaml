terrain: soil
about: Soft dark earth. It is walked on as floor, and whatever grows on floor grows on it.
like: floor
sign: ","
color: "#5a4a2c"
sprite: |
  ########
  #--###+#
  ########
  ####--##
  #+######
  ######--
  ##--####
  #####+##
tags: [fertile]
