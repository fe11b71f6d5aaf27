extends: nz/country.yml
id: nz-2008
name: New Zealand general election, 2008
date: 2008-11-08
prime_minister: LAB
coalitions:
  - {name: National, parties: [NAT]}
  - {name: National + ACT + United Future, parties: [NAT, ACT, UNF]}
  - {name: Labour + Progressive + Green, parties: [LAB, PRG, GRN]}
  - {name: Labour + Progressive + Green + Te Pāti Māori, parties: [LAB, PRG, GRN, TPM]}
balance_of_power:
  blocs:
    - {name: National + ACT + United Future, parties: [NAT, ACT, UNF]}
    - {name: Labour + Progressive + Green, parties: [LAB, PRG, GRN]}
  pivots: [NZF, TPM]
