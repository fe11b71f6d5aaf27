extends: nz/country.yml
id: nz-2014
name: New Zealand general election, 2014
date: 2014-09-20
prime_minister: NAT
coalitions:
  - {name: National, parties: [NAT]}
  - {name: National + ACT + United Future, parties: [NAT, ACT, UNF]}
  - {name: National + ACT + United Future + Te Pāti Māori, parties: [NAT, ACT, UNF, TPM]}
  - {name: National + NZ First, parties: [NAT, NZF]}
  - {name: Labour + Green, parties: [LAB, GRN]}
  - {name: Labour + Green + NZ First, parties: [LAB, GRN, NZF]}
balance_of_power:
  blocs:
    - {name: National + ACT + United Future, parties: [NAT, ACT, UNF]}
    - {name: Labour + Green, parties: [LAB, GRN]}
  pivots: [NZF, TPM]
