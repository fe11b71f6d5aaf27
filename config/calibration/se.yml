format: 1
command: hustings calibrate se
horizons: [7, 28, 56, 182]
elections: [se-2006, se-2010, se-2014, se-2018, se-2022]
sources: {se-polls: 6d583cfb45eb022374a6275e721d701d48c091e64fa002efdddaeb5eb2c02472}
log_scores:
  '2006-09-17': {revert: 2.0327, scaled: 2.0385}
  '2010-09-19': {revert: 1.5074, scaled: 1.5062}
  '2014-09-14': {revert: 2.04, scaled: 2.022}
  '2018-09-09': {revert: 2.0711, scaled: 2.0792}
  '2022-09-11': {revert: 1.6836, scaled: 1.7416}
weights:
  '2010-09-19': {revert: 0.559, scaled: 0.441}
  '2014-09-14': {revert: 0.3911, scaled: 0.6089}
  '2018-09-09': {revert: 0.5182, scaled: 0.4818}
  '2022-09-11': {revert: 0.7027, scaled: 0.2973}
