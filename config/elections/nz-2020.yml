extends: nz/country.yml
id: nz-2020
name: New Zealand general election, 2020
date: 2020-10-17
prime_minister: LAB
coalitions:
  - {name: National + ACT, parties: [NAT, ACT]}
  - {name: Labour, parties: [LAB]}
  - {name: Labour + Green, parties: [LAB, GRN]}
  - {name: Labour + Green + NZ First, parties: [LAB, GRN, NZF]}
balance_of_power:
  blocs:
    - {name: National + ACT, parties: [NAT, ACT]}
    - {name: Labour + Green, parties: [LAB, GRN]}
  pivots: [NZF]
