# The source has no map, so this one is provisional. Even columns sit half a hex lower.
main:
  title: The Four Shores
  provisional: yes
  grid: hex
  cell: 22
  numbered: yes
  legend: {".": plains, "T": forest, "n": hills, "d": desert, "M": mountains, "c": coast, "~": water}
  map: |
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ c c c c c ~ ~ ~ ~ ~ ~ ~ ~ c c c ~ ~ c c ~ ~ ~
    ~ ~ c T T T T . c c ~ ~ ~ ~ c c c M c c c T c c ~ ~
    ~ c c T T T . . n . c ~ ~ ~ c n M M n . T T T T c ~
    ~ c . . T . . n n M c ~ ~ c c n M n . . . T T c c ~
    ~ ~ c . . . . n M M c c ~ c . . n . . . . . T c ~ ~
    ~ ~ c c . . . . n M n . c . T T . . . . . . . c ~ ~
    ~ ~ ~ c . n . . . n M n . T T T T . . n . c c ~ ~ ~
    ~ ~ ~ ~ c c . T . . n c c c T T . . n n . c ~ ~ ~ ~
    ~ c ~ ~ ~ c T T T . . c ~ ~ c . . . M n c ~ ~ ~ c ~
    ~ c ~ ~ c . . T T . c ~ ~ ~ c . n M M . c c ~ ~ c ~
    ~ ~ ~ c c . . . . . c c ~ c c d d n M n . . c ~ ~ ~
    ~ ~ c . T . . n n . . . c . d d d d n . . T c c ~ ~
    ~ c c T T T . n M n . . n d d d d d . . T T T . c ~
    ~ c . T T . . . M M n . . d d d d . . . . T T c c ~
    ~ c . . . . . . n M n c c c d d . . . . . . . c ~ ~
    ~ ~ c . . . . . . n . c ~ c . d d . . n n . . c ~ ~
    ~ ~ c c n c c c T c c ~ ~ ~ c c . . n M M c c ~ ~ ~
    ~ ~ ~ c c c ~ c c c ~ ~ ~ ~ ~ ~ c c c c c c ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
