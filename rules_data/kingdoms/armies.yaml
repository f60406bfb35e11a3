# The counters that stand for a stack of units. Each is a fleet on its back.
a: {name: Army A, number: A}
b: {name: Army B, number: B}
c: {name: Army C, number: C}
