extends: us/country.yml
id: us-2025
name: 2025 US governors' elections
date: 2025-11-04
polls: [nyt-races-august-2026, silver-final-weeks]
approval: [nyt-approval]
races:
  2025-governor-nj:
    candidates:
      - {name: Mikie Sherrill, party: DEM}
      - {name: Jack Ciattarelli, party: REP}
  2025-governor-va:
    candidates:
      - {name: Abigail Spanberger, party: DEM}
      - {name: Winsome Earle-Sears, party: REP}
