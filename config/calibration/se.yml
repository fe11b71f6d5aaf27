format: 1
command: hustings calibrate se
horizons: [7, 28, 56, 182]
elections: [se-2006, se-2010, se-2014, se-2018, se-2022]
sources: {se-polls: 6d583cfb45eb022374a6275e721d701d48c091e64fa002efdddaeb5eb2c02472}
log_scores:
  '2006-09-17': {pull: 2.0082, revert: 1.9943, scaled: 2.0257}
  '2010-09-19': {pull: 1.4158, revert: 1.4252, scaled: 1.4328}
  '2014-09-14': {pull: 1.9331, revert: 1.8773, scaled: 1.8764}
  '2018-09-09': {pull: 2.3488, revert: 2.4407, scaled: 2.5256}
  '2022-09-11': {pull: 1.7365, revert: 1.7009, scaled: 1.7587}
weights:
  '2010-09-19': {pull: 0.4801, revert: 0.2736, scaled: 0.2462}
  '2014-09-14': {pull: 0.1362, revert: 0.599, scaled: 0.2647}
  '2018-09-09': {pull: 0.4903, revert: 0.5097, scaled: 0.0}
  '2022-09-11': {pull: 0.4195, revert: 0.5805, scaled: 0.0}
