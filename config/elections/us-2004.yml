extends: us/country.yml
id: us-2004
name: 2004 US elections
date: 2004-11-02
polls: [upshot-senate, stanford-states, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 30, REP: 36}
