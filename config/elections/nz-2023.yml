extends: nz/country.yml
id: nz-2023
name: New Zealand general election, 2023
date: 2023-10-14
prime_minister: LAB
coalitions:
  - {name: National + ACT, parties: [NAT, ACT]}
  - {name: National + ACT + NZ First, parties: [NAT, ACT, NZF]}
  - {name: Labour + Green, parties: [LAB, GRN]}
  - {name: Labour + Green + Te Pāti Māori, parties: [LAB, GRN, TPM]}
balance_of_power:
  blocs:
    - {name: National + ACT, parties: [NAT, ACT]}
    - {name: Labour + Green + Te Pāti Māori, parties: [LAB, GRN, TPM]}
  pivots: [NZF, TOP]
tracking: {always: [NZF, TOP]}  # both stood in 2020 and are in nearly every poll
