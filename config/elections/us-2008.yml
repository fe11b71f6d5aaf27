extends: us/country.yml
id: us-2008
name: 2008 US elections
date: 2008-11-04
polls: [upshot-senate, economist-president-2008, stanford-states, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 39, REP: 26}
