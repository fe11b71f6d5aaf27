extends: us/country.yml
id: us-2010
name: 2010 US midterms
date: 2010-11-02
polls: [upshot-senate-2010, stanford-states, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 40, REP: 23}
