# What is printed. The faces are designed in layouts/.
road_cards:
  label: Road/Trouble cards
  file: road-cards
  each: roads
  size: &square 84           # six fit on A4 or Letter
  front: road
  back: trouble

home_card:
  label: Home card
  name: Home
  file: road-cards
  size: *square
  front: home
  back: setup

clan_cards:
  file: road-cards
  each: clans
  size: *square
  stats: [hit, damage, armor]
  front: clan
  back: round_summary

first_player:
  label: First-player card
  name: First player
  file: road-cards
  size: *square
  front: first_player
  back: arrow_summary

monument_cards:
  label: Monuments
  each: monuments
  with: {deck: Monument, tone: "#9a4b26", emblem: pillar}
  front: monument
  back: deck_back

upgrade_cards:
  label: Upgrades
  each: {ends: upgrades | batch(2)}
  name: "{{ ends | join(' / ') }}"
  provisional: yes
  with: {deck: Upgrade, tone: "#2b628c", emblem: anvil}
  front: upgrade
  back: deck_back

event_cards:
  label: Events
  each: events
  with: {deck: Event, tone: "#7b3566", emblem: timer-sand}
  front: event
  back: deck_back

heroes:
  kind: counter
  each: clans
  name: "{{ name }} hero"
  size: 16
  copies: heroes_per_clan
  front: figure_counter
  back: exhausted

honor_markers:
  kind: counter
  each: clans
  name: "{{ name }} honor"
  size: 16
  with: {label: Honor, symbol: decagram}
  front: marker
  back: {extends: marker, with: {label: "+{{ track_length }}"}, change: {label: {size: 8}}}

homecoming_markers:
  kind: counter
  each: clans
  name: "{{ name }} Homecoming"
  size: 16
  with: {label: Homecoming, symbol: homestead}
  front: marker
  back: {extends: marker, with: {label: No dice}}

raiders:
  kind: counter
  name: Raider
  size: 16
  copies: raider_supply
  with: {name: Raider, icon: raider, color: "#33201e"}
  front: raider
  back: exhausted

honor_track:
  kind: sheet
  name: Honor track
  file: honor-track
  size: page
  front: honor_track
