sample_size: 1000
release_lag: 5  # for the few polls without a date; three in four of the others came out sooner
pollsters:
  Demoskop:
    method_changes: [2019-10-01]  # took over Inizio's web panel; Inizio's last poll is from September 2019
  Ipsos: {spellings: [Synovate, Temo]}
  SCB: {spellings: [Statistics Sweden], release_lag: 15}
  Sentio: {spellings: [Sentio Research]}
  Sifo: {spellings: [Kantar Sifo, Verian]}
