# The bank. The designers give the values; the counts are this edition's.
lumber_5: {resource: lumber, value: 5, copies: 12}
lumber_10: {resource: lumber, value: 10, copies: 20}
lumber_25: {resource: lumber, value: 25, copies: 20}
lumber_50: {resource: lumber, value: 50, copies: 12}
stone_5: {resource: stone, value: 5, copies: 12}
stone_10: {resource: stone, value: 10, copies: 20}
stone_25: {resource: stone, value: 25, copies: 20}
stone_50: {resource: stone, value: 50, copies: 12}
ore_5: {resource: ore, value: 5, copies: 12}
ore_10: {resource: ore, value: 10, copies: 20}
ore_25: {resource: ore, value: 25, copies: 8}
ore_50: {resource: ore, value: 50, copies: 4}
