# The corners of Road cards. The design gives only the Market. An action has room for two short lines.
market: {name: Market, icon: storefront, action: Draw 1 inventory card., provisional: no}
mill: {name: Mill, icon: windmill, action: "Build, with 1 extra [icon:food] food."}
smithy: {name: Smithy, icon: anvil, action: "Build, with 1 extra [icon:tools] tools."}
abbey: {name: Abbey, icon: church, action: "Build, with 1 extra [icon:wisdom] wisdom."}
mine: {name: Mine, icon: pickaxe, action: "Build, with 1 extra [icon:gold] gold."}
shrine: {name: Shrine, icon: candelabra-fire, action: Gain 2 honor.}
inn: {name: Inn, icon: glass-mug-variant, action: "Draw 3 Events, and keep 1."}
stables: {name: Stables, icon: barn, action: Move another hero up to 2 spaces.}
barracks: {name: Barracks, icon: castle, action: Attack with another hero.}
watchtower: {name: Watchtower, icon: chess-rook, action: Exhaust 1 nearby raider.}
lodge: {name: Lodge, icon: bow-arrow, action: Kill 1 exhausted nearby raider.}
court: {name: Court, icon: scale-balance, action: Take 1 honor from a rival.}
