format: 1
command: hustings calibrate se
horizons: [7, 28, 56, 182]
elections: [se-2006, se-2010, se-2014, se-2018, se-2022]
sources: {se-polls: 6d583cfb45eb022374a6275e721d701d48c091e64fa002efdddaeb5eb2c02472}
log_scores:
  '2006-09-17': {pull: 2.0051, revert: 2.0042, scaled: 2.0084}
  '2010-09-19': {pull: 1.4224, revert: 1.4313, scaled: 1.4154}
  '2014-09-14': {pull: 1.9502, revert: 1.8911, scaled: 1.8903}
  '2018-09-09': {pull: 2.324, revert: 2.5128, scaled: 2.5155}
  '2022-09-11': {pull: 1.7651, revert: 1.708, scaled: 1.7528}
weights:
  '2010-09-19': {pull: 0.442, revert: 0.0, scaled: 0.558}
  '2014-09-14': {pull: 0.1776, revert: 0.1266, scaled: 0.6958}
  '2018-09-09': {pull: 0.5754, revert: 0.4246, scaled: 0.0}
  '2022-09-11': {pull: 0.4372, revert: 0.5628, scaled: 0.0}
