# Units of one kind are told apart by these labels, in order.
red:
  name: Red
  color: "#c62f25"
  emblem: fire
  labeled_with: numbers
  labels: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
blue:
  name: Blue
  color: "#1b64b8"
  emblem: anchor
  labeled_with: letters
  labels: a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p
green:
  name: Green
  color: "#26793a"
  emblem: pine-tree
  labeled_with: Roman numerals
  labels: I, II, III, IV, V, VI, VII, VIII, IX, X, XI, XII, XIII, XIV, XV, XVI
