format: 1
command: hustings calibrate nz
horizons: [7, 28, 56, 182]
elections: [nz-2005, nz-2008, nz-2011, nz-2014, nz-2017, nz-2020, nz-2023]
sources: {nz-polls: 45e8c57bed286dac788157ada7d74b9d6ff4a7f8c44a3cbe66239f800cc6484d,
  nz-polls-2023-final: d9a2957d26fb5b252681225264d6adea02205c43e6424dbf316087b7cc76b9fc,
  nzelect: bf26f97190e42308bf4865793883475b2db1067f44f3faa997844b8d791e8eea}
log_scores:
  '2005-09-17': {gauss: 3.0458, level: 3.0322}
  '2008-11-08': {gauss: 2.9488, level: 2.5925}
  '2011-11-26': {gauss: 2.3463, level: 1.9993}
  '2014-09-20': {gauss: 1.368, level: 1.2766}
  '2017-09-23': {gauss: 1.2188, level: 1.4159}
  '2020-10-17': {gauss: 2.5046, level: 2.4089}
  '2023-10-14': {gauss: 2.0076, level: 1.9826}
weights:
  '2008-11-08': {gauss: 0.0333, level: 0.9667}
  '2011-11-26': {gauss: 0.0, level: 1.0}
  '2014-09-20': {gauss: 0.0, level: 1.0}
  '2017-09-23': {gauss: 0.2324, level: 0.7676}
  '2020-10-17': {gauss: 0.1624, level: 0.8376}
  '2023-10-14': {gauss: 0.1381, level: 0.8619}
