plains:
  name: Plains
forest:
  name: Forest
mountain:
  name: Mountain
water:
  name: Water
