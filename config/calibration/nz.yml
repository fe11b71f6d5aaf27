format: 1
command: hustings calibrate nz
horizons: [7, 28, 56, 182]
elections: [nz-2005, nz-2008, nz-2011, nz-2014, nz-2017, nz-2020, nz-2023]
sources: {nz-polls: 45e8c57bed286dac788157ada7d74b9d6ff4a7f8c44a3cbe66239f800cc6484d,
  nz-polls-2023-final: d9a2957d26fb5b252681225264d6adea02205c43e6424dbf316087b7cc76b9fc,
  nzelect: bf26f97190e42308bf4865793883475b2db1067f44f3faa997844b8d791e8eea}
log_scores:
  '2005-09-17': {pull: 1.7902, revert: 1.746, scaled: 1.7198}
  '2008-11-08': {pull: 1.9086, revert: 2.201, scaled: 2.2592}
  '2011-11-26': {pull: 2.3963, revert: 2.6647, scaled: 2.7151}
  '2014-09-20': {pull: 1.245, revert: 1.2532, scaled: 1.2459}
  '2017-09-23': {pull: 1.5322, revert: 1.4392, scaled: 1.4356}
  '2020-10-17': {pull: 2.516, revert: 2.6593, scaled: 2.6027}
  '2023-10-14': {pull: 1.9464, revert: 1.969, scaled: 1.9565}
weights:
  '2008-11-08': {pull: 1.0, revert: 0.0, scaled: 0.0}
  '2011-11-26': {pull: 1.0, revert: 0.0, scaled: 0.0}
  '2014-09-20': {pull: 1.0, revert: 0.0, scaled: 0.0}
  '2017-09-23': {pull: 1.0, revert: 0.0, scaled: 0.0}
  '2020-10-17': {pull: 1.0, revert: 0.0, scaled: 0.0}
  '2023-10-14': {pull: 1.0, revert: 0.0, scaled: 0.0}
