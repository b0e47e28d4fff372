terrain: chasm
about: A drop into the dark, which stops walking but not sight.
like: gap
sign: ":"
color: "#0d1226"
sprite: |
  --------
  -#----x-
  -#---xx-
  ---x----
  --xxx-#-
  ---x--#-
  x-------
  ----#--x
tags: [hazard]
