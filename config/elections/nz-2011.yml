extends: nz/country.yml
id: nz-2011
name: New Zealand general election, 2011
date: 2011-11-26
prime_minister: NAT
coalitions:
  - {name: National, parties: [NAT]}
  - {name: National + ACT + United Future, parties: [NAT, ACT, UNF]}
  - {name: National + ACT + United Future + Te Pāti Māori, parties: [NAT, ACT, UNF, TPM]}
  - {name: Labour + Green, parties: [LAB, GRN]}
  - {name: Labour + Green + NZ First + Te Pāti Māori, parties: [LAB, GRN, NZF, TPM]}
balance_of_power:
  blocs:
    - {name: National + ACT + United Future, parties: [NAT, ACT, UNF]}
    - {name: Labour + Green, parties: [LAB, GRN]}
  pivots: [NZF, TPM]
tracking: {always: [MNA]}  # entered Parliament at a by-election in 2011
