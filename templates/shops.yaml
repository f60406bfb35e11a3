# What print shops make. `size` is the finished piece, and `pixels` the image to upload, at 300 dpi with its bleed.
# `thick` marks punchboard. docs/exports.md says where each figure comes from.
- id: tgc
  name: The Game Crafter
  products:
    poker_deck: {size: 2.5 x 3.5 in, pixels: [825, 1125]}
    euro_poker_deck: {size: 63 x 88, pixels: [825, 1125]}
    bridge_deck: {size: 2.25 x 3.5 in, pixels: [750, 1125]}
    business_deck: {size: 2 x 3.5 in, pixels: [675, 1125]}
    us_game_deck: {size: 56 x 87, pixels: [750, 1125]}
    domino_deck: {size: 1.75 x 3.5 in, pixels: [600, 1125]}
    mini_deck: {size: 1.75 x 2.5 in, pixels: [600, 825]}
    micro_deck: {size: 1.25 x 1.75 in, pixels: [450, 600]}
    tarot_deck: {size: 2.75 x 4.75 in, pixels: [900, 1500]}
    jumbo_deck: {size: 3.5 x 5.5 in, pixels: [1125, 1725]}
    small_square_deck: {size: 2.5 in, pixels: [825, 825]}
    euro_square_deck: {size: 70 mm, pixels: [900, 900]}
    square_deck: {size: 3.5 in, pixels: [1125, 1125]}
    circle_deck: {size: 3.5 in, pixels: [1125, 1125], shape: round}
    hex_deck: {size: 3.75 x 3.25 in, pixels: [1200, 1050], shape: hex}
    small_square_chit: {size: 0.5 in, pixels: [225, 225], thick: true}
    medium_square_chit: {size: 0.75 in, pixels: [300, 300], thick: true}
    large_square_chit: {size: 1 in, pixels: [375, 375], thick: true}
    small_circle_chit: {size: 0.5 in, pixels: [225, 225], shape: round, thick: true}
    medium_circle_chit: {size: 0.75 in, pixels: [300, 300], shape: round, thick: true}
    large_circle_chit: {size: 1 in, pixels: [375, 375], shape: round, thick: true}
    domino_chit: {size: 1 x 2 in, pixels: [375, 675], thick: true}
    mini_square_tile: {size: 1.25 in, pixels: [450, 450], thick: true}
    small_square_tile: {size: 2 in, pixels: [675, 675], thick: true}
    medium_square_tile: {size: 2.5 in, pixels: [825, 825], thick: true}
    domino_tile: {size: 2 x 4 in, pixels: [675, 1275], thick: true}
    mini_circle_tile: {size: 1.25 in, pixels: [450, 450], shape: round, thick: true}
    hex_shard: {size: 0.75 x 0.66 in, pixels: [300, 300], shape: hex}
    mini_hex_tile: {size: 1.25 x 1.08 in, pixels: [450, 450], shape: hex, thick: true}
    small_hex_tile: {size: 2 x 1.75 in, pixels: [675, 600], shape: hex, thick: true}
    medium_hex_tile: {size: 2.5 x 2.2 in, pixels: [825, 750], shape: hex, thick: true}
    large_hex_tile: {size: 3.75 x 3.25 in, pixels: [1200, 1050], shape: hex, thick: true}
    placard_mat: {size: 4 x 3 in, pixels: [1275, 975]}
    postcard_mat: {size: 6 x 4 in, pixels: [1875, 1275]}
    small_square_mat: {size: 4 in, pixels: [1275, 1275]}
    quarter_mat: {size: 5 in, pixels: [1575, 1575]}
    half_mat: {size: 5 x 10 in, pixels: [1575, 3075]}
    square_mat: {size: 8 in, pixels: [2475, 2475]}
    domino_mat: {size: 4 x 8 in, pixels: [1275, 2475]}
    big_mat: {size: 10 x 16 in, pixels: [3075, 4875]}
    domino_board: {size: 4 x 8 in, pixels: [1275, 2475], shape: board}
    square_board: {size: 8 in, pixels: [2475, 2475], shape: board}
    medium_six_fold_board: {size: 16 in, pixels: [4875, 4875], shape: board}
    accordion_board: {size: 8 x 16 in, pixels: [2475, 4875], shape: board}
    bi_fold_board: {size: 9 x 18 in, pixels: [2775, 5475], shape: board}
    quad_fold_board: {size: 18 in, pixels: [5475, 5475], shape: board}
    six_fold_board: {size: 27 x 18 in, pixels: [8175, 5475], shape: board}

- id: mpc
  name: MakePlayingCards
  products:
    poker: {size: 2.5 x 3.5 in, pixels: [822, 1122]}
    game_63x88: {size: 63 x 88, pixels: [816, 1110]}
    bridge: {size: 2.25 x 3.5 in, pixels: [747, 1122]}
    domino: {size: 1.75 x 3.5 in, pixels: [597, 1122]}
    mini: {size: 1.75 x 2.5 in, pixels: [597, 822]}
    tarot: {size: 2.75 x 4.75 in, pixels: [897, 1497]}
