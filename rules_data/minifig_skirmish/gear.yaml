# What a figure carries. Each row is drawn by art/ID.svg, over the body or else `behind` it.
helmet: {name: helmet}
visor_helmet: {name: visor helmet}
breastplate: {name: breastplate}
sword: {name: sword}
large_sword: {name: large sword}
spear: {name: spear}
pike: {name: pike}
lance: {name: lance}
axe: {name: axe}
flag: {name: flag on a lance}
bow: {name: bow}
crossbow: {name: crossbow}
quiver: {name: quiver, behind: yes}
triangular_shield: {name: triangular shield}
oval_shield: {name: oval shield}
tower_shield: {name: tower shield}
