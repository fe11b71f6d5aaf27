# No source gives release dates, and few polls before 2020 have a sample size.
sample_size: 1000
release_lag: 5
pollsters:
  Anacta: {release_lag: 3, sample_size: 1700}  # perhaps Talbot Mills renamed; apart until that is confirmed
  Bauer Media Insights: {spellings: [BAU]}
  Curia: {spellings: [CUR, Taxpayers' Union–Curia]}
  DigiPoll: {spellings: [DGI], sample_size: 750}
  Dynata: {spellings: [DYN, SSI]}
  Essential: {spellings: [ESS, GUA, Guardian Essential], release_lag: 3}
  Freshwater Strategy: {spellings: [FWS, The Post/Freshwater Strategy], release_lag: 3}
  Horizon Research: {spellings: [HOR], release_lag: 7}
  Ipsos: {spellings: [IPS]}
  Reid Research:
    spellings: [REI, Newshub–Reid Research, RNZ–Reid Research]
    release_lag: 2
    method_changes: [2017-01-01]
  Roy Morgan: {spellings: [ROY], release_lag: 10, sample_size: 900}
  Talbot Mills: {spellings: [TBM], release_lag: 10}
  Verian: {spellings: [COL, Colmar Brunton, Kantar, Kantar Public, 1 News–Verian], release_lag: 2}
  YouGov: {spellings: [YGV]}
