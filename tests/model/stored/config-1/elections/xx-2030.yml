format: 1
id: xx-2030
kind: parties
name: A made-up election
country: xx
date: 2030-05-05
polls: [xx-polls]
parties:
  A: {name: Party A}
  B: {name: Party B}
  NO: {name: Party C}
seats: {rule: list, size: 100, threshold: 4}
