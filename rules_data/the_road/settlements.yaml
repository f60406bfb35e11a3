# The corners of Road cards. The design gives only the Market. An action has room for two short lines.
market: {name: Market, icon: storefront, action: Draw 1 inventory card.}
mill: {name: Mill, icon: windmill, action: "Build, with\n+1 [icon:food] food.", provisional: yes}
smithy: {name: Smithy, icon: anvil, action: "Build, with\n+1 [icon:tools] tools.", provisional: yes}
abbey: {name: Abbey, icon: church, action: "Build, with\n+1 [icon:wisdom] wisdom.", provisional: yes}
mine: {name: Mine, icon: pickaxe, action: "Build, with\n+1 [icon:gold] gold.", provisional: yes}
shrine: {name: Shrine, icon: candelabra-fire, action: Gain 2 honor., provisional: yes}
inn: {name: Inn, icon: glass-mug-variant, action: "Draw 3 Events, and keep 1.", provisional: yes}
stables: {name: Stables, icon: barn, action: Move another hero up to 2 spaces., provisional: yes}
barracks: {name: Barracks, icon: castle, action: Attack with another hero., provisional: yes}
watchtower: {name: Watchtower, icon: chess-rook, action: Exhaust 1 nearby raider., provisional: yes}
lodge: {name: Lodge, icon: bow-arrow, action: Kill 1 exhausted nearby raider., provisional: yes}
court: {name: Court, icon: scale-balance, action: Take 1 honor from a rival., provisional: yes}
