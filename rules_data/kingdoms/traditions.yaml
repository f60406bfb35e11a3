# grants is a free building. agents lists the extra agent, or a choice of one. The mottoes are only flavor.
academic:
  name: Academic
  icon: book-open-page-variant
  grants: academy
  effect: Your capital starts with an [b]{{ grants }}[/b].
  motto: What is written outlasts what is won.
diplomatic:
  name: Diplomatic
  icon: handshake
  grants: embassy
  agents: diplomat
  effect: Take one more [b]Diplomat[/b]. You have an [b]{{ grants }}[/b] in each neighboring realm.
  motto: A long table is cheaper than a long wall.
sporting:
  name: Sporting
  icon: trophy
  grants: coliseum
  effect: Your capital starts with a [b]{{ grants }}[/b].
  motto: Let them roar for a champion.
mercantile:
  name: Mercantile
  icon: sack
  grants: trading_guild
  agents: merchant
  effect: Take one more [b]Merchant[/b]. Any one of your settlements starts with a [b]{{ grants }}[/b].
  motto: Every road ends at a market.
artisans:
  name: Artisans
  icon: hammer-wrench
  grants: craftsmen_guild
  effect: Any one of your settlements starts with a free [b]{{ grants }}[/b].
  motto: Know us by the maker’s mark.
architectural:
  name: Architectural
  icon: ruler-square-compass
  effect: Everything that you build is finished [b]1 month sooner[/b].
  motto: Measure in spring, roof by the frost.
masters_of_metal:
  name: Masters of Metal
  icon: anvil
  grants: metalworkers_guild
  effect: Your capital starts with a [b]{{ grants }}[/b].
  motto: Our fires have never gone out.
spy_master:
  name: Spy Master
  icon: domino-mask
  grants: spy_guild
  agents: spy
  effect: Take one more [b]Spy[/b]. Your capital starts with a [b]{{ grants }}[/b].
  motto: We read it before you sealed it.
militaristic:
  name: Militaristic
  icon: sword-cross
  grants: officers_school
  agents: [general, admiral]
  effect: Take one more [b]General or Admiral[/b]. Your capital starts with an [b]{{ grants }}[/b].
  motto: Peace is the time for drill.
horde_tactics:
  name: Horde Tactics
  icon: account-group
  extra_units: 5
  effect: Start with [b]{{ extra_units }} more Militia[/b] regiments. All your Militia have [b]+2 Morale[/b].
  motto: Count us, if you have all day.
soldiers_of_renown:
  name: Soldiers of Renown
  icon: shield-star
  extra_units: 3
  effect: You have [b]one more Elite type[/b], and start with [b]{{ extra_units }} Elite[/b] regiments or ships.
  motto: Gates open at our name.
