# How a name in a poll is recognised on the ballot, beyond sharing a surname and the start of a given name.
# All of these are model-labelled.
nicknames:
  - [robert, bob, bobby]
  - [william, bill, billy]
  - [richard, dick]
  - [james, jim, jimmy]
  - [edward, ted, ned]
  - [theodore, ted]
  - [thomas, tom, tommy]
  - [anthony, tony]
  - [elizabeth, liz, beth, betsy, libby, liddy]
  - [margaret, peggy, meg]
  - [john, jack, jay]
  - [andrew, drew]
  - [lawrence, larry]
  - [gerald, jerry]
  - [eugene, gene]
  - [rebecca, becky]
# A name in polls that no rule would recognise: the name on the ballot.
same: {}
# Not the nominee of the same name.
namesakes: [Donald Trump Jr.]
