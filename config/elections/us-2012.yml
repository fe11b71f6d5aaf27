extends: us/country.yml
id: us-2012
name: 2012 US elections
date: 2012-11-06
polls: [upshot-senate, economist-president-2012, stanford-states, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 30, REP: 37}
