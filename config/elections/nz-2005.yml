extends: nz/country.yml
id: nz-2005
name: New Zealand general election, 2005
date: 2005-09-17
prime_minister: LAB
coalitions:
  - {name: National + ACT, parties: [NAT, ACT]}
  - {name: National + ACT + United Future + NZ First, parties: [NAT, ACT, UNF, NZF]}
  - {name: Labour + Progressive + Green, parties: [LAB, PRG, GRN]}
  - {name: Labour + Progressive + United Future + NZ First, parties: [LAB, PRG, UNF, NZF]}
balance_of_power:
  blocs:
    - {name: National + ACT, parties: [NAT, ACT]}
    - {name: Labour + Progressive + Green, parties: [LAB, PRG, GRN]}
  pivots: [NZF, UNF]
tracking: {always: [TPM]}  # entered Parliament at a by-election in 2004
