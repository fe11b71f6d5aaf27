extends: us/country.yml
id: us-2026
name: 2026 US midterms
date: 2026-11-03
polls: [nyt-senate, nyt-house, nyt-governor, nyt-races-august-2026, votehub-generic-2026]
approval: [nyt-approval]
holdovers: {DEM: 34, REP: 31}
note: >-
  Senate and governor nominees are as they stood in September. The House ballot is as it stood in May, before most
  primaries, with later nominees where polls show them. Most challengers are not named, and a sitting member who later
  lost a primary may still be shown.

# Senate and governors: kurtawirth/whoshowsup, as of 2026-09-22, transcribed by a model. House: thisismactan/US-2026
# (MIT), as of May 2026, with sitting members' names from the @unitedstates project (CC0). A candidate with no name is a
# nominee not yet known. Later House nominees, independents and open seats are model-labelled from the New York Times's
# polls (CC BY 4.0) to August: a challenger is named where the summer's polls settle on one pairing.
races:
  2026-senate-ak:
    held_by: REP
    candidates:
      - {name: Mary Peltola, party: DEM}
      - {name: Gerald Heikes, party: REP}
      - {name: Dan J. Sullivan, party: REP}
      - {name: Dan S. Sullivan, party: REP, incumbent: true}
  2026-senate-al:
    held_by: REP
    candidates:
      - {name: Everett Wess, party: DEM}
      - {name: Barry Moore, party: REP}
  2026-senate-ar:
    held_by: REP
    candidates:
      - {name: Hallie Shoffner, party: DEM}
      - {name: Tom Cotton, party: REP, incumbent: true}
  2026-senate-co:
    held_by: DEM
    candidates:
      - {name: John Hickenlooper, party: DEM, incumbent: true}
      - {name: Mark Baisley, party: REP}
  2026-senate-de:
    held_by: DEM
    candidates:
      - {name: Chris Coons, party: DEM, incumbent: true}
      - {name: Michael Katz, party: REP}
  2026-senate-fl-special:
    held_by: REP
    senate_class: 3
    candidates:
      - {name: Angie Nixon, party: DEM}
      - {name: Ashley Moody, party: REP, incumbent: true, appointed: true}
  2026-senate-ga:
    held_by: DEM
    candidates:
      - {name: Jon Ossoff, party: DEM, incumbent: true}
      - {name: Mike Collins, party: REP}
  2026-senate-ia:
    held_by: REP
    candidates:
      - {name: Josh Turek, party: DEM}
      - {name: Ashley Hinson, party: REP}
  2026-senate-id:
    held_by: REP
    candidates:
      - {name: Jim Risch, party: REP, incumbent: true}
      - {name: Todd Achilles, party: IND, side: left}
  2026-senate-il:
    held_by: DEM
    candidates:
      - {name: Juliana Stratton, party: DEM}
      - {name: Don Tracy, party: REP}
  2026-senate-ks:
    held_by: REP
    candidates:
      - {name: Adam Hamilton, party: DEM}
      - {name: Roger Marshall, party: REP, incumbent: true}
  2026-senate-ky:
    held_by: REP
    candidates:
      - {name: Charles Booker, party: DEM}
      - {name: Andy Barr, party: REP}
  2026-senate-la:
    held_by: REP
    candidates:
      - {name: Jamie Davis, party: DEM}
      - {name: Julia Letlow, party: REP}
  2026-senate-ma:
    held_by: DEM
    candidates:
      - {name: Ed Markey, party: DEM, incumbent: true}
      - {name: John Deaton, party: REP}
  2026-senate-me:
    held_by: REP
    candidates:
      - {name: Troy Jackson, party: DEM}
      - {name: Susan Collins, party: REP, incumbent: true}
  2026-senate-mi:
    held_by: DEM
    candidates:
      - {name: Abdul El-Sayed, party: DEM}
      - {name: Mike Rogers, party: REP}
  2026-senate-mn:
    held_by: DEM
    candidates:
      - {name: Peggy Flanagan, party: DEM}
      - {name: Michele Tafoya, party: REP}
  2026-senate-ms:
    held_by: REP
    candidates:
      - {name: Scott Colom, party: DEM}
      - {name: Cindy Hyde-Smith, party: REP, incumbent: true}
  2026-senate-mt:
    held_by: REP
    candidates:
      - {name: Alani Bankhead, party: DEM}
      - {name: Kurt Alme, party: REP}
      - {name: Seth Bodnar, party: IND, side: left}  # in polls he draws mostly on the Democrat's voters
  2026-senate-nc:
    held_by: REP
    candidates:
      - {name: Roy Cooper, party: DEM}
      - {name: Michael Whatley, party: REP}
  2026-senate-ne:
    held_by: REP
    candidates:
      - {name: Pete Ricketts, party: REP, incumbent: true}
      - {name: Dan Osborn, party: IND, side: left}
  2026-senate-nh:
    held_by: DEM
    candidates:
      - {name: Chris Pappas, party: DEM}
      - {name: John E. Sununu, party: REP}
  2026-senate-nj:
    held_by: DEM
    candidates:
      - {name: Cory Booker, party: DEM, incumbent: true}
      - {name: Justin Murphy, party: REP}
  2026-senate-nm:
    held_by: DEM
    candidates:
      - {name: Ben Ray Luján, party: DEM, incumbent: true}
      - {name: Larry Marker, party: REP}
  2026-senate-oh-special:
    held_by: REP
    senate_class: 3
    candidates:
      - {name: Sherrod Brown, party: DEM}
      - {name: Jon Husted, party: REP, incumbent: true, appointed: true}
  2026-senate-ok:
    held_by: REP
    candidates:
      - {name: N'Kiyla Jasmine Thomas, party: DEM}
      - {name: Kevin Hern, party: REP}
  2026-senate-or:
    held_by: DEM
    candidates:
      - {name: Jeff Merkley, party: DEM, incumbent: true}
      - {name: David Brock Smith, party: REP}
  2026-senate-ri:
    held_by: DEM
    candidates:
      - {name: Jack Reed, party: DEM, incumbent: true}
      - {name: Raymond McKay, party: REP}
  2026-senate-sc:
    held_by: REP
    candidates:
      - {name: Annie Andrews, party: DEM}
      - {name: Darline Graham, party: REP, incumbent: true, appointed: true}
  2026-senate-sd:
    held_by: REP
    candidates:
      - {name: Mike Rounds, party: REP, incumbent: true}
      - {name: Brian Bengs, party: IND, side: left}
  2026-senate-tn:
    held_by: REP
    candidates:
      - {name: Marquita Bradshaw, party: DEM}
      - {name: Bill Hagerty, party: REP, incumbent: true}
  2026-senate-tx:
    held_by: REP
    candidates:
      - {name: James Talarico, party: DEM}
      - {name: Ken Paxton, party: REP}
  2026-senate-va:
    held_by: DEM
    candidates:
      - {name: Mark Warner, party: DEM, incumbent: true}
      - {name: Bert Mizusawa, party: REP}
  2026-senate-wv:
    held_by: REP
    candidates:
      - {name: Rachel Fetty Anderson, party: DEM}
      - {name: Shelley Moore Capito, party: REP, incumbent: true}
  2026-senate-wy:
    held_by: REP
    candidates:
      - {name: James W. Byrd, party: DEM}
      - {name: Harriet Hageman, party: REP}
  2026-governor-ak:
    held_by: REP
    candidates:
      - {name: Jonathan Kreiss-Tomkins, party: DEM}
      - {name: Dave Bronson, party: REP}
      - {name: Treg Taylor, party: REP}
      - {name: Bernadette Wilson, party: REP}
  2026-governor-al:
    held_by: REP
    candidates:
      - {name: Doug Jones, party: DEM}
      - {name: Tommy Tuberville, party: REP}
  2026-governor-ar:
    held_by: REP
    candidates:
      - {name: Fredrick Love, party: DEM}
      - {name: Sarah Huckabee Sanders, party: REP, incumbent: true}
  2026-governor-az:
    held_by: DEM
    candidates:
      - {name: Katie Hobbs, party: DEM, incumbent: true}
      - {name: Andy Biggs, party: REP}
  2026-governor-ca:
    held_by: DEM
    candidates:
      - {name: Xavier Becerra, party: DEM}
      - {name: Steve Hilton, party: REP}
  2026-governor-co:
    held_by: DEM
    candidates:
      - {name: Phil Weiser, party: DEM}
      - {name: Victor Marx, party: REP}
  2026-governor-ct:
    held_by: DEM
    candidates:
      - {name: Ned Lamont, party: DEM, incumbent: true}
      - {name: Ryan Fazio, party: REP}
  2026-governor-fl:
    held_by: REP
    candidates:
      - {name: David Jolly, party: DEM}
      - {name: Byron Donalds, party: REP}
  2026-governor-ga:
    held_by: REP
    candidates:
      - {name: Keisha Lance Bottoms, party: DEM}
      - {name: Rick Jackson, party: REP}
  2026-governor-hi:
    held_by: DEM
    candidates:
      - {name: Josh Green, party: DEM, incumbent: true}
      - {name: Gary Cordery, party: REP}
  2026-governor-ia:
    held_by: REP
    candidates:
      - {name: Rob Sand, party: DEM}
      - {name: Zach Lahn, party: REP}
  2026-governor-id:
    held_by: REP
    candidates:
      - {name: Terri Pickens, party: DEM}
      - {name: Brad Little, party: REP, incumbent: true}
      - {name: John Stegner, party: IND, notable: true}
  2026-governor-il:
    held_by: DEM
    candidates:
      - {name: JB Pritzker, party: DEM, incumbent: true}
      - {name: Darren Bailey, party: REP}
  2026-governor-ks:
    held_by: DEM
    candidates:
      - {name: Cindy Holscher, party: DEM}
      - {name: Ty Masterson, party: REP}
  2026-governor-ma:
    held_by: DEM
    candidates:
      - {name: Maura Healey, party: DEM, incumbent: true}
      - {name: Mike Minogue, party: REP}
  2026-governor-md:
    held_by: DEM
    candidates:
      - {name: Wes Moore, party: DEM, incumbent: true}
      - {name: Dan Cox, party: REP}
  2026-governor-me:
    held_by: DEM
    candidates:
      - {name: Hannah Pingree, party: DEM}
      - {name: Robert B. Charles, party: REP}
      - {name: Rick Bennett, party: IND, notable: true}
  2026-governor-mi:
    held_by: DEM
    candidates:
      - {name: Jocelyn Benson, party: DEM}
      - {name: John James, party: REP}
  2026-governor-mn:
    held_by: DEM
    candidates:
      - {name: Amy Klobuchar, party: DEM}
      - {name: Lisa Demuth, party: REP}
  2026-governor-ne:
    held_by: REP
    candidates:
      - {name: Lynne Walz, party: DEM}
      - {name: Jim Pillen, party: REP, incumbent: true}
  2026-governor-nh:
    held_by: REP
    candidates:
      - {name: Cinde Warmington, party: DEM}
      - {name: Kelly Ayotte, party: REP, incumbent: true}
  2026-governor-nm:
    held_by: DEM
    candidates:
      - {name: Deb Haaland, party: DEM}
      - {name: Gregg Hull, party: REP}
  2026-governor-nv:
    held_by: REP
    candidates:
      - {name: Aaron Ford, party: DEM}
      - {name: Joe Lombardo, party: REP, incumbent: true}
  2026-governor-ny:
    held_by: DEM
    candidates:
      - {name: Kathy Hochul, party: DEM, incumbent: true}
      - {name: Bruce Blakeman, party: REP}
  2026-governor-oh:
    held_by: REP
    candidates:
      - {name: Amy Acton, party: DEM}
      - {name: Vivek Ramaswamy, party: REP}
  2026-governor-ok:
    held_by: REP
    candidates:
      - {name: Cyndi Munson, party: DEM}
      - {name: Mike Mazzei, party: REP}
  2026-governor-or:
    held_by: DEM
    candidates:
      - {name: Tina Kotek, party: DEM, incumbent: true}
      - {name: Christine Drazan, party: REP}
  2026-governor-pa:
    held_by: DEM
    candidates:
      - {name: Josh Shapiro, party: DEM, incumbent: true}
      - {name: Stacy Garrity, party: REP}
  2026-governor-ri:
    held_by: DEM
    candidates:
      - {name: Helena Foulkes, party: DEM}
      - {name: Aaron Guckian, party: REP}
      - {name: Ken Block, party: IND, notable: true}
  2026-governor-sc:
    held_by: REP
    candidates:
      - {name: Jermaine Johnson, party: DEM}
      - {name: Alan Wilson, party: REP}
  2026-governor-sd:
    held_by: REP
    candidates:
      - {name: Dan Ahlers, party: DEM}
      - {name: Larry Rhoden, party: REP, incumbent: true, appointed: true}
  2026-governor-tn:
    held_by: REP
    candidates:
      - {name: Jerri Green, party: DEM}
      - {name: Marsha Blackburn, party: REP}
  2026-governor-tx:
    held_by: REP
    candidates:
      - {name: Gina Hinojosa, party: DEM}
      - {name: Greg Abbott, party: REP, incumbent: true}
  2026-governor-vt:
    held_by: REP
    candidates:
      - {name: Amanda Janoo, party: DEM}
      - {name: Phil Scott, party: REP, incumbent: true}
  2026-governor-wi:
    held_by: DEM
    candidates:
      - {name: David Crowley, party: DEM}
      - {name: Tom Tiffany, party: REP}
  2026-governor-wy:
    held_by: REP
    candidates:
      - {name: Kenneth Casner, party: DEM}
      - {name: Eric Barlow, party: REP}
  2026-house-ak-1:
    candidates:
      - {party: DEM}
      - {name: Bill Hill, party: IND, side: left}
      - {name: Nick Begich, party: REP, incumbent: true}
  2026-house-al-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-al-2: {candidates: [{name: Shomari Figures, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-al-3: {candidates: [{party: DEM}, {name: Mike Rogers, party: REP, incumbent: true}]}
  2026-house-al-4: {candidates: [{party: DEM}, {name: Robert Aderholt, party: REP, incumbent: true}]}
  2026-house-al-5: {candidates: [{party: DEM}, {name: Dale Strong, party: REP, incumbent: true}]}
  2026-house-al-6: {candidates: [{party: DEM}, {name: Gary Palmer, party: REP, incumbent: true}]}
  2026-house-al-7: {candidates: [{name: Terrycina Sewell, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ar-1: {candidates: [{name: Terri Green, party: DEM}, {name: Rick Crawford, party: REP, incumbent: true}]}
  2026-house-ar-2: {candidates: [{name: Chris Jones, party: DEM}, {name: French Hill, party: REP, incumbent: true}]}
  2026-house-ar-3: {candidates: [{name: Robb Ryerse, party: DEM}, {name: Steve Womack, party: REP, incumbent: true}]}
  2026-house-ar-4: {candidates: [{name: James Russell, party: DEM}, {name: Bruce Westerman, party: REP, incumbent: true}]}
  2026-house-az-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-az-2: {candidates: [{party: DEM}, {name: Eli Crane, party: REP, incumbent: true}]}
  2026-house-az-3: {candidates: [{name: Yassamin Ansari, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-az-4: {candidates: [{name: Greg Stanton, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-az-5: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-az-6: {candidates: [{party: DEM}, {name: Juan Ciscomani, party: REP, incumbent: true}]}
  2026-house-az-7: {candidates: [{name: Adelita Grijalva, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-az-8: {candidates: [{party: DEM}, {name: "Abraham \"Abe\" Hamadeh", party: REP, incumbent: true}]}
  2026-house-az-9: {candidates: [{party: DEM}, {name: Paul Gosar, party: REP, incumbent: true}]}
  2026-house-ca-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ca-2: {candidates: [{name: Jared Huffman, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-3: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-4: {candidates: [{name: Mike Thompson, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-5: {candidates: [{party: DEM}, {name: Tom McClintock, party: REP, incumbent: true}]}
  2026-house-ca-6:
    candidates:
      - {name: Richard Pan, party: DEM}
      - {name: Kevin Kiley, party: IND, caucus: REP, incumbent: true}
  2026-house-ca-7: {candidates: [{name: Doris Matsui, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-8: {candidates: [{name: John Garamendi, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-9: {candidates: [{name: Josh Harder, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-10: {candidates: [{name: Mark DeSaulnier, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-11:
    held_by: DEM
    candidates:
      - {name: Connie Chan, party: DEM}
      - {name: Scott Wiener, party: DEM}
  2026-house-ca-12: {candidates: [{name: Lateefah Simon, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-13: {candidates: [{name: Adam Gray, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-14: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ca-15: {candidates: [{name: Kevin Mullin, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-16: {candidates: [{name: Sam Liccardo, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-17: {candidates: [{name: Ro Khanna, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-18: {candidates: [{name: Zoe Lofgren, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-19: {candidates: [{name: Jimmy Panetta, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-20: {candidates: [{party: DEM}, {name: Vince Fong, party: REP, incumbent: true}]}
  2026-house-ca-21: {candidates: [{name: Jim Costa, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-22: {candidates: [{name: Randy Villegas, party: DEM}, {name: David G. Valadao, party: REP, incumbent: true}]}
  2026-house-ca-23: {candidates: [{party: DEM}, {name: Jay Obernolte, party: REP, incumbent: true}]}
  2026-house-ca-24: {candidates: [{name: Salud Carbajal, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-25: {candidates: [{name: Raul Ruiz, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-26: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ca-27: {candidates: [{name: George Whitesides, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-28: {candidates: [{name: Judy Chu, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-29: {candidates: [{name: Luz Maria Rivas, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-30: {candidates: [{name: Laura Friedman, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-31: {candidates: [{name: Gilbert Cisneros, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-32: {candidates: [{name: Brad Sherman, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-33: {candidates: [{name: Pete Aguilar, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-34: {candidates: [{name: Jimmy Gomez, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-35: {candidates: [{name: Norma J. Torres, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-36: {candidates: [{name: Ted W. Lieu, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-37: {candidates: [{name: Sydney Kamlager-Dove, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-38: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ca-39: {candidates: [{name: Mark Takano, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-40: {candidates: [{party: DEM}, {name: Young Kim, party: REP, incumbent: true}]}
  2026-house-ca-41: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-42: {candidates: [{name: Robert Garcia, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-43: {candidates: [{name: Maxine Waters, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-44: {candidates: [{name: Nanette Barragán, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-45: {candidates: [{name: Derek Tran, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-46: {candidates: [{name: Lou Correa, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-47: {candidates: [{name: Dave Min, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-48: {candidates: [{name: Marni von Wilpert, party: DEM}, {name: Jim Desmond, party: REP}]}
  2026-house-ca-49: {candidates: [{name: Mike Levin, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-50: {candidates: [{name: Scott Peters, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-51: {candidates: [{name: Sara Jacobs, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ca-52: {candidates: [{name: Juan Vargas, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-co-1: {candidates: [{name: Diana DeGette, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-co-2: {candidates: [{name: Joe Neguse, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-co-3: {candidates: [{name: Dwayne Romero, party: DEM}, {name: Jeff Hurd, party: REP, incumbent: true}]}
  2026-house-co-4: {candidates: [{party: DEM}, {name: Lauren Boebert, party: REP, incumbent: true}]}
  2026-house-co-5: {candidates: [{name: Jessica Killin, party: DEM}, {name: Jeff Crank, party: REP, incumbent: true}]}
  2026-house-co-6: {candidates: [{name: Jason Crow, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-co-7: {candidates: [{name: Brittany Pettersen, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-co-8: {candidates: [{party: DEM}, {name: Gabe Evans, party: REP, incumbent: true}]}
  2026-house-ct-1: {candidates: [{name: John B. Larson, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ct-2: {candidates: [{name: Joe Courtney, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ct-3: {candidates: [{name: Rosa L. DeLauro, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ct-4: {candidates: [{name: Jim Himes, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ct-5: {candidates: [{name: Jahana Hayes, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-de-1: {candidates: [{name: Sarah McBride, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-1: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-2: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-fl-3: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-4: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-5: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-6: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-7: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-8: {candidates: [{party: DEM}, {name: Mike Haridopolos, party: REP, incumbent: true}]}
  2026-house-fl-9: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-10: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-11: {held_by: REP, candidates: [{party: DEM}, {party: REP}]}
  2026-house-fl-12: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-13: {candidates: [{party: DEM}, {name: Anna Paulina Luna, party: REP, incumbent: true}]}
  2026-house-fl-14: {candidates: [{name: Kathy Castor, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-15: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-16: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-fl-17: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-18: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-19: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-fl-20: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-21: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-22: {held_by: DEM, candidates: [{party: DEM}, {party: REP}]}
  2026-house-fl-23: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-24: {held_by: DEM, candidates: [{party: DEM}, {party: REP}]}
  2026-house-fl-25: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-fl-26: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-fl-27: {candidates: [{party: DEM}, {name: María Elvira Salazar, party: REP, incumbent: true}]}
  2026-house-fl-28: {candidates: [{party: DEM}, {name: Carlos A. Gimenez, party: REP, incumbent: true}]}
  2026-house-ga-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ga-2: {candidates: [{name: Sanford Bishop, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ga-3: {candidates: [{party: DEM}, {name: Brian Jack, party: REP, incumbent: true}]}
  2026-house-ga-4: {candidates: [{name: "Henry C. \"Hank\" Johnson Jr.", party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ga-5: {candidates: [{name: Nikema Williams, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ga-6: {candidates: [{name: Lucy McBath, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ga-7: {candidates: [{party: DEM}, {name: Rich McCormick, party: REP, incumbent: true}]}
  2026-house-ga-8: {candidates: [{party: DEM}, {name: Austin Scott, party: REP, incumbent: true}]}
  2026-house-ga-9: {candidates: [{party: DEM}, {name: Andrew Clyde, party: REP, incumbent: true}]}
  2026-house-ga-10: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ga-11: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ga-12: {candidates: [{party: DEM}, {name: Rick W. Allen, party: REP, incumbent: true}]}
  2026-house-ga-13: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ga-14: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-hi-1: {candidates: [{name: Ed Case, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-hi-2: {candidates: [{name: Jill N. Tokuda, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ia-1:
    candidates:
      - {name: Christina Bohannan, party: DEM}
      - {name: Mariannette Miller-Meeks, party: REP, incumbent: true}
      - {name: Michael Bridgford, party: IND, notable: true}
  2026-house-ia-2: {candidates: [{name: Lindsay James, party: DEM}, {name: Joe Mitchell, party: REP}]}
  2026-house-ia-3: {candidates: [{party: DEM}, {name: Zach Nunn, party: REP, incumbent: true}]}
  2026-house-ia-4: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-id-1: {candidates: [{name: Kaylee Peterson, party: DEM}, {name: Russ Fulcher, party: REP, incumbent: true}]}
  2026-house-id-2: {candidates: [{party: DEM}, {name: Mike Simpson, party: REP, incumbent: true}]}
  2026-house-il-1: {candidates: [{name: Jonathan L. Jackson, party: DEM, incumbent: true}, {name: Christian Maxwell, party: REP}]}
  2026-house-il-2: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-il-3: {candidates: [{name: Delia Ramirez, party: DEM, incumbent: true}, {name: Angel Oakley, party: REP}]}
  2026-house-il-4: {candidates: [{name: Patty Garcia, party: DEM}, {name: Lupe Castillo, party: REP}]}
  2026-house-il-5: {candidates: [{name: Mike Quigley, party: DEM, incumbent: true}, {name: Tommy Hanson, party: REP}]}
  2026-house-il-6: {candidates: [{name: Sean Casten, party: DEM, incumbent: true}, {name: Niki Conforti, party: REP}]}
  2026-house-il-7: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-il-8: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-il-9: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-il-10: {candidates: [{name: Brad Schneider, party: DEM, incumbent: true}, {name: Carl Lambrecht, party: REP}]}
  2026-house-il-11: {candidates: [{name: Bill Foster, party: DEM, incumbent: true}, {name: Jeff Walter, party: REP}]}
  2026-house-il-12: {candidates: [{name: Julie Fortier, party: DEM}, {name: Mike Bost, party: REP, incumbent: true}]}
  2026-house-il-13: {candidates: [{name: Nikki Budzinski, party: DEM, incumbent: true}, {name: Jeff Wilson, party: REP}]}
  2026-house-il-14: {candidates: [{name: Lauren Underwood, party: DEM, incumbent: true}, {name: James Marter, party: REP}]}
  2026-house-il-15: {candidates: [{name: Jennifer Todd, party: DEM}, {name: Mary Miller, party: REP, incumbent: true}]}
  2026-house-il-16: {candidates: [{name: Paul Nolley, party: DEM}, {name: Darin LaHood, party: REP, incumbent: true}]}
  2026-house-il-17: {candidates: [{name: Eric Sorensen, party: DEM, incumbent: true}, {name: Dillan Vancil, party: REP}]}
  2026-house-in-1: {candidates: [{name: Frank J. Mrvan, party: DEM, incumbent: true}, {name: Barb Regnitz, party: REP}]}
  2026-house-in-2: {candidates: [{name: Jamee Decio, party: DEM}, {name: Rudolph Yakym, party: REP, incumbent: true}]}
  2026-house-in-3: {candidates: [{name: Kelly Thompson, party: DEM}, {name: Marlin A. Stutzman, party: REP, incumbent: true}]}
  2026-house-in-4: {candidates: [{name: Drew Cox, party: DEM}, {name: Jim Baird, party: REP, incumbent: true}]}
  2026-house-in-5: {candidates: [{name: J.D. Ford, party: DEM}, {name: Victoria Spartz, party: REP, incumbent: true}]}
  2026-house-in-6: {candidates: [{name: Cinde Wirth, party: DEM}, {name: Jefferson Shreve, party: REP, incumbent: true}]}
  2026-house-in-7: {candidates: [{name: André D. Carson, party: DEM, incumbent: true}, {name: Patrick McAuley, party: REP}]}
  2026-house-in-8: {candidates: [{name: Mary Allen, party: DEM}, {name: Mark Messmer, party: REP, incumbent: true}]}
  2026-house-in-9: {candidates: [{name: Brad Meyer, party: DEM}, {name: Erin Houchin, party: REP, incumbent: true}]}
  2026-house-ks-1: {candidates: [{party: DEM}, {name: Tracey Mann, party: REP, incumbent: true}]}
  2026-house-ks-2: {candidates: [{party: DEM}, {name: Derek Schmidt, party: REP, incumbent: true}]}
  2026-house-ks-3: {candidates: [{name: Sharice Davids, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ks-4: {candidates: [{party: DEM}, {name: Ron Estes, party: REP, incumbent: true}]}
  2026-house-ky-1: {candidates: [{party: DEM}, {name: James R. Comer, party: REP, incumbent: true}]}
  2026-house-ky-2: {candidates: [{party: DEM}, {name: S. Brett Guthrie, party: REP, incumbent: true}]}
  2026-house-ky-3: {candidates: [{name: Morgan McGarvey, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ky-4: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ky-5: {candidates: [{party: DEM}, {name: "Harold \"Hal\" Rogers", party: REP, incumbent: true}]}
  2026-house-ky-6: {candidates: [{name: Zach Dembo, party: DEM}, {name: Ralph Alvarado, party: REP}]}
  2026-house-la-1: {candidates: [{party: DEM}, {name: Steve Scalise, party: REP, incumbent: true}]}
  2026-house-la-2: {candidates: [{name: Troy A. Carter, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-la-3: {candidates: [{party: DEM}, {name: Clay Higgins, party: REP, incumbent: true}]}
  2026-house-la-4: {candidates: [{party: DEM}, {name: Mike Johnson, party: REP, incumbent: true}]}
  2026-house-la-5: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-la-6: {candidates: [{name: Cleo Fields, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-1: {candidates: [{name: Richard E. Neal, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-2: {candidates: [{name: James P. McGovern, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-3: {candidates: [{name: Lori Loureiro Trahan, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-4: {candidates: [{name: Jake Auchincloss, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-5: {candidates: [{name: Katherine M. Clark, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-6: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ma-7: {candidates: [{name: Ayanna S. Pressley, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-8: {candidates: [{name: Stephen F. Lynch, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ma-9: {candidates: [{name: Bill Keating, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-md-1: {candidates: [{party: DEM}, {name: Andy Harris, party: REP, incumbent: true}]}
  2026-house-md-2: {candidates: [{name: "John \"Johnny O\" Olszewski, Jr.", party: DEM, incumbent: true}, {party: REP}]}
  2026-house-md-3: {candidates: [{name: Sarah Elfreth, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-md-4: {candidates: [{name: Glenn F. Ivey, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-md-5: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-md-6: {candidates: [{name: April McClain Delaney, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-md-7: {candidates: [{name: Kweisi Mfume, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-md-8: {candidates: [{name: Jamie Raskin, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-me-1: {candidates: [{name: Chellie M. Pingree, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-me-2: {candidates: [{name: Matt Dunlap, party: DEM}, {name: Paul R. LePage, party: REP}]}
  2026-house-mi-1: {candidates: [{party: DEM}, {name: Jack Bergman, party: REP, incumbent: true}]}
  2026-house-mi-2: {candidates: [{party: DEM}, {name: John Moolenaar, party: REP, incumbent: true}]}
  2026-house-mi-3: {candidates: [{name: Hillary Scholten, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mi-4: {candidates: [{party: DEM}, {name: Bill Huizenga, party: REP, incumbent: true}]}
  2026-house-mi-5: {candidates: [{party: DEM}, {name: Tim Walberg, party: REP, incumbent: true}]}
  2026-house-mi-6: {candidates: [{name: Debbie Dingell, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mi-7: {candidates: [{name: William Lawrence, party: DEM}, {name: Tom Barrett, party: REP, incumbent: true}]}
  2026-house-mi-8: {candidates: [{name: Kristen McDonald Rivet, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mi-9: {candidates: [{party: DEM}, {name: Lisa McClain, party: REP, incumbent: true}]}
  2026-house-mi-10: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-mi-11: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-mi-12: {candidates: [{name: Rashida Tlaib, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mi-13: {candidates: [{name: Shri Thanedar, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mn-1: {candidates: [{party: DEM}, {name: Brad Finstad, party: REP, incumbent: true}]}
  2026-house-mn-2: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-mn-3: {candidates: [{name: Kelly Morrison, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mn-4: {candidates: [{name: Betty McCollum, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mn-5: {candidates: [{name: Ilhan Omar, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mn-6: {candidates: [{party: DEM}, {name: Tom Emmer, party: REP, incumbent: true}]}
  2026-house-mn-7: {candidates: [{party: DEM}, {name: Michelle Fischbach, party: REP, incumbent: true}]}
  2026-house-mn-8: {candidates: [{party: DEM}, {name: Pete Stauber, party: REP, incumbent: true}]}
  2026-house-mo-1: {candidates: [{name: Wesley Bell, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mo-2: {candidates: [{party: DEM}, {name: Ann Wagner, party: REP, incumbent: true}]}
  2026-house-mo-3: {candidates: [{party: DEM}, {name: Bob Onder, party: REP, incumbent: true}]}
  2026-house-mo-4: {candidates: [{party: DEM}, {name: Mark Alford, party: REP, incumbent: true}]}
  2026-house-mo-5: {candidates: [{name: "Emanuel Cleaver, II", party: DEM, incumbent: true}, {party: REP}]}
  2026-house-mo-6: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-mo-7: {candidates: [{party: DEM}, {name: Eric Burlison, party: REP, incumbent: true}]}
  2026-house-mo-8: {candidates: [{party: DEM}, {name: Jason Smith, party: REP, incumbent: true}]}
  2026-house-ms-1: {candidates: [{name: Cliff Johnson, party: DEM}, {name: Trent Kelly, party: REP, incumbent: true}]}
  2026-house-ms-2: {candidates: [{name: Bennie G. Thompson, party: DEM, incumbent: true}, {name: Ron Eller, party: REP}]}
  2026-house-ms-3: {candidates: [{name: Michael Chiaradio, party: DEM}, {name: Michael Guest, party: REP, incumbent: true}]}
  2026-house-ms-4: {candidates: [{name: Jeffrey Hulum III, party: DEM}, {name: Mike Ezell, party: REP, incumbent: true}]}
  2026-house-mt-1: {candidates: [{name: Sam Forstag, party: DEM}, {name: Aaron Flint, party: REP}]}
  2026-house-mt-2: {candidates: [{party: DEM}, {name: Troy Downing, party: REP, incumbent: true}]}
  2026-house-nc-1: {candidates: [{name: Don Davis, party: DEM, incumbent: true}, {name: Laurie Buckhout, party: REP}]}
  2026-house-nc-2: {candidates: [{name: Deborah K. Ross, party: DEM, incumbent: true}, {name: Eugene Douglass, party: REP}]}
  2026-house-nc-3: {candidates: [{name: Raymond Smith Jr., party: DEM}, {name: Greg Murphy, party: REP, incumbent: true}]}
  2026-house-nc-4: {candidates: [{name: Valerie P. Foushee, party: DEM, incumbent: true}, {name: Max Ganorkar, party: REP}]}
  2026-house-nc-5: {candidates: [{name: Chuck Hubbard, party: DEM}, {name: Virginia Foxx, party: REP, incumbent: true}]}
  2026-house-nc-6: {candidates: [{name: Cyril Jefferson, party: DEM}, {name: Addison McDowell, party: REP, incumbent: true}]}
  2026-house-nc-7: {candidates: [{name: Kimberly Hardy, party: DEM}, {name: David Rouzer, party: REP, incumbent: true}]}
  2026-house-nc-8: {candidates: [{name: Colby Watson, party: DEM}, {name: Mark Harris, party: REP, incumbent: true}]}
  2026-house-nc-9: {candidates: [{name: Richard Ojeda, party: DEM}, {name: Richard Hudson, party: REP, incumbent: true}]}
  2026-house-nc-10: {candidates: [{name: Ashley Bell, party: DEM}, {name: Pat Harrigan, party: REP, incumbent: true}]}
  2026-house-nc-11: {candidates: [{name: Jamie Ager, party: DEM}, {name: Chuck Edwards, party: REP, incumbent: true}]}
  2026-house-nc-12: {candidates: [{name: Alma S. Adams, party: DEM, incumbent: true}, {name: Jack Codiga, party: REP}]}
  2026-house-nc-13: {candidates: [{name: Paul Barringer, party: DEM}, {name: Brad Knott, party: REP, incumbent: true}]}
  2026-house-nc-14: {candidates: [{name: LaKesha Womack, party: DEM}, {name: Tim Moore, party: REP, incumbent: true}]}
  2026-house-nd-1: {candidates: [{party: DEM}, {name: Julie Fedorchak, party: REP, incumbent: true}]}
  2026-house-ne-1: {candidates: [{name: Chris Backemeyer, party: DEM}, {name: Mike Flood, party: REP, incumbent: true}]}
  2026-house-ne-2: {candidates: [{name: Denise Powell, party: DEM}, {name: Brinker Harding, party: REP}]}
  2026-house-ne-3: {candidates: [{name: Becky Stille, party: DEM}, {name: Adrian Smith, party: REP, incumbent: true}]}
  2026-house-nh-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-nh-2: {candidates: [{name: Maggie Goodlander, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-1: {candidates: [{name: Donald W. Norcross, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-2: {candidates: [{party: DEM}, {name: Jeff Van Drew, party: REP, incumbent: true}]}
  2026-house-nj-3: {candidates: [{name: Herbert C. Conaway, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-4: {candidates: [{party: DEM}, {name: Christopher H. Smith, party: REP, incumbent: true}]}
  2026-house-nj-5: {candidates: [{name: Josh Gottheimer, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-6: {candidates: [{name: Frank Pallone Jr., party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-7: {candidates: [{party: DEM}, {name: Thomas H. Kean Jr., party: REP, incumbent: true}]}
  2026-house-nj-8: {candidates: [{name: Robert J. Menendez, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-9: {candidates: [{name: Nellie Pou, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-10: {candidates: [{name: Lamonica McIver, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nj-11: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-nj-12: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-nm-1: {candidates: [{name: Melanie Ann Stansbury, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nm-2: {candidates: [{name: Gabriel Vasquez, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nm-3: {candidates: [{name: Teresa Leger Fernandez, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nv-1: {candidates: [{name: Dina Titus, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nv-2: {candidates: [{name: Teresa Benitez-Thompson, party: DEM}, {name: David Flippo, party: REP}]}
  2026-house-nv-3: {candidates: [{name: Susie Lee, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-nv-4: {candidates: [{name: Steven A. Horsford, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-1: {candidates: [{party: DEM}, {name: Nicholas J. LaLota, party: REP, incumbent: true}]}
  2026-house-ny-2: {candidates: [{party: DEM}, {name: Andrew R. Garbarino, party: REP, incumbent: true}]}
  2026-house-ny-3: {candidates: [{name: Thomas Suozzi, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-4: {candidates: [{name: Laura A. Gillen, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-5: {candidates: [{name: Gregory Meeks, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-6: {candidates: [{name: Grace Meng, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-7: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ny-8: {candidates: [{name: Hakeem S. Jeffries, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-9: {candidates: [{name: Yvette Clarke, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-10: {candidates: [{name: Daniel Goldman, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-11: {candidates: [{party: DEM}, {name: Nicole Malliotakis, party: REP, incumbent: true}]}
  2026-house-ny-12: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ny-13: {candidates: [{name: Adriano Espaillat, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-14: {candidates: [{name: Alexandria Ocasio-Cortez, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-15: {candidates: [{name: Ritchie J. Torres, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-16: {candidates: [{name: George S. Latimer, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-17: {candidates: [{name: Cait Conley, party: DEM}, {name: Michael V. Lawler, party: REP, incumbent: true}]}
  2026-house-ny-18: {candidates: [{name: Pat Ryan, party: DEM, incumbent: true}, {name: Jackie Auringer, party: REP}]}
  2026-house-ny-19: {candidates: [{name: Josh Riley, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-20: {candidates: [{name: Paul D. Tonko, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-21: {candidates: [{name: Blake Gendebien, party: DEM}, {name: Anthony Constantino, party: REP}]}
  2026-house-ny-22: {candidates: [{name: John W. Mannion, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-23: {candidates: [{party: DEM}, {name: Nick Langworthy, party: REP, incumbent: true}]}
  2026-house-ny-24: {candidates: [{party: DEM}, {name: Claudia Tenney, party: REP, incumbent: true}]}
  2026-house-ny-25: {candidates: [{name: Joseph D. Morelle, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ny-26: {candidates: [{name: Timothy M. Kennedy, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-oh-1: {candidates: [{name: Greg Landsman, party: DEM, incumbent: true}, {name: Eric Conroy, party: REP}]}
  2026-house-oh-2: {candidates: [{party: DEM}, {name: David J. Taylor, party: REP, incumbent: true}]}
  2026-house-oh-3: {candidates: [{name: Joyce Beatty, party: DEM, incumbent: true}, {name: Cleophus Dulaney, party: REP}]}
  2026-house-oh-4: {candidates: [{name: Joshua Kolasinski, party: DEM}, {name: Jim Jordan, party: REP, incumbent: true}]}
  2026-house-oh-5: {candidates: [{name: Brian Shaver, party: DEM}, {name: Bob Latta, party: REP, incumbent: true}]}
  2026-house-oh-6: {candidates: [{party: DEM}, {name: Michael A. Rulli, party: REP, incumbent: true}]}
  2026-house-oh-7: {candidates: [{name: Brian Poindexter, party: DEM}, {name: Max Miller, party: REP, incumbent: true}]}
  2026-house-oh-8: {candidates: [{name: Vanessa Enoch, party: DEM}, {name: Warren Davidson, party: REP, incumbent: true}]}
  2026-house-oh-9: {candidates: [{name: Marcy Kaptur, party: DEM, incumbent: true}, {name: Derek Merrin, party: REP}]}
  2026-house-oh-10: {candidates: [{name: Kristina Knickerbocker, party: DEM}, {name: Mike Turner, party: REP, incumbent: true}]}
  2026-house-oh-11: {candidates: [{name: Shontel Brown, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-oh-12: {candidates: [{name: Jerrad Christian, party: DEM}, {name: Troy Balderson, party: REP, incumbent: true}]}
  2026-house-oh-13: {candidates: [{name: Emilia Sykes, party: DEM, incumbent: true}, {name: Carey Coleman, party: REP}]}
  2026-house-oh-14: {candidates: [{name: Maria Jukic, party: DEM}, {name: David P. Joyce, party: REP, incumbent: true}]}
  2026-house-oh-15: {candidates: [{name: Don Leonard, party: DEM}, {name: Mike Carey, party: REP, incumbent: true}]}
  2026-house-ok-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ok-2: {candidates: [{party: DEM}, {name: Josh Brecheen, party: REP, incumbent: true}]}
  2026-house-ok-3: {candidates: [{party: DEM}, {name: Frank D. Lucas, party: REP, incumbent: true}]}
  2026-house-ok-4: {candidates: [{party: DEM}, {name: Tom Cole, party: REP, incumbent: true}]}
  2026-house-ok-5: {candidates: [{party: DEM}, {name: Stephanie Bice, party: REP, incumbent: true}]}
  2026-house-or-1: {candidates: [{name: Suzanne Bonamici, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-or-2: {candidates: [{party: DEM}, {name: Cliff S. Bentz, party: REP, incumbent: true}]}
  2026-house-or-3: {candidates: [{name: Maxine E. Dexter, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-or-4: {candidates: [{name: Val Hoyle, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-or-5: {candidates: [{name: Janelle S. Bynum, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-or-6: {candidates: [{name: Andrea Salinas, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-pa-1: {candidates: [{name: Bob Harvie, party: DEM}, {name: Brian Fitzpatrick, party: REP, incumbent: true}]}
  2026-house-pa-2: {candidates: [{name: Brendan F. Boyle, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-pa-3: {candidates: [{name: Chris Rabb, party: DEM}]}
  2026-house-pa-4: {candidates: [{name: Madeleine Dean, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-pa-5: {candidates: [{name: Mary Gay Scanlon, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-pa-6: {candidates: [{name: Chrissy Houlahan, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-pa-7: {candidates: [{name: Bob Brooks, party: DEM}, {name: Ryan E. Mackenzie, party: REP, incumbent: true}]}
  2026-house-pa-8: {candidates: [{name: Paige Cognetti, party: DEM}, {name: "Rob Bresnahan, Jr.", party: REP, incumbent: true}]}
  2026-house-pa-9: {candidates: [{party: DEM}, {name: Dan Meuser, party: REP, incumbent: true}]}
  2026-house-pa-10: {candidates: [{party: DEM}, {name: Scott Perry, party: REP, incumbent: true}]}
  2026-house-pa-11: {candidates: [{party: DEM}, {name: Lloyd K. Smucker, party: REP, incumbent: true}]}
  2026-house-pa-12: {candidates: [{name: Summer Lee, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-pa-13: {candidates: [{party: DEM}, {name: John Joyce, party: REP, incumbent: true}]}
  2026-house-pa-14: {candidates: [{party: DEM}, {name: Guy Reschenthaler, party: REP, incumbent: true}]}
  2026-house-pa-15: {candidates: [{party: DEM}, {name: "Glenn \"GT\" Thompson", party: REP, incumbent: true}]}
  2026-house-pa-16: {candidates: [{party: DEM}, {name: Mike Kelly, party: REP, incumbent: true}]}
  2026-house-pa-17: {candidates: [{name: Chris Deluzio, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ri-1: {candidates: [{name: Gabe Amo, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-ri-2: {candidates: [{name: Seth M. Magaziner, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-sc-1: {candidates: [{name: Nancy Lacore, party: DEM}, {name: Jenny Costa Honeycutt, party: REP}]}
  2026-house-sc-2: {candidates: [{party: DEM}, {name: Joe Wilson, party: REP, incumbent: true}]}
  2026-house-sc-3: {candidates: [{party: DEM}, {name: Sheri Biggs, party: REP, incumbent: true}]}
  2026-house-sc-4: {candidates: [{party: DEM}, {name: William Timmons, party: REP, incumbent: true}]}
  2026-house-sc-5: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-sc-6: {candidates: [{name: "James E. \"Jim\" Clyburn", party: DEM, incumbent: true}, {party: REP}]}
  2026-house-sc-7: {candidates: [{name: John Vincent, party: DEM}, {name: Russell Fry, party: REP, incumbent: true}]}
  2026-house-sd-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tn-1: {candidates: [{party: DEM}, {name: Diana Lynn Harshbarger, party: REP, incumbent: true}]}
  2026-house-tn-2: {candidates: [{party: DEM}, {name: Tim Burchett, party: REP, incumbent: true}]}
  2026-house-tn-3: {candidates: [{party: DEM}, {name: Chuck Fleischmann, party: REP, incumbent: true}]}
  2026-house-tn-4: {candidates: [{party: DEM}, {name: Scott DesJarlais, party: REP, incumbent: true}]}
  2026-house-tn-5: {candidates: [{party: DEM}, {name: Andy Ogles, party: REP, incumbent: true}]}
  2026-house-tn-6: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tn-7: {candidates: [{party: DEM}, {name: Matt Van Epps, party: REP, incumbent: true}]}
  2026-house-tn-8: {candidates: [{party: DEM}, {name: David Kustoff, party: REP, incumbent: true}]}
  2026-house-tn-9: {candidates: [{name: Steve Cohen, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-tx-1: {candidates: [{party: DEM}, {name: Nathaniel Moran, party: REP, incumbent: true}]}
  2026-house-tx-2: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-3: {candidates: [{name: Evan Hunt, party: DEM}, {name: Keith Self, party: REP, incumbent: true}]}
  2026-house-tx-4: {candidates: [{name: Jason Pearce, party: DEM}, {name: Pat Fallon, party: REP, incumbent: true}]}
  2026-house-tx-5: {candidates: [{party: DEM}, {name: Lance Gooden, party: REP, incumbent: true}]}
  2026-house-tx-6: {candidates: [{name: Danny Minton, party: DEM}, {name: Jake Ellzey, party: REP, incumbent: true}]}
  2026-house-tx-7: {candidates: [{name: Lizzie Fletcher, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-tx-8: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-9: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-10: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-11: {candidates: [{name: Claire Reynolds, party: DEM}, {name: August Pfluger, party: REP, incumbent: true}]}
  2026-house-tx-12: {candidates: [{name: Angela Rodriguez Prilliman, party: DEM}, {name: Craig Goldman, party: REP, incumbent: true}]}
  2026-house-tx-13: {candidates: [{name: Mark Nair, party: DEM}, {name: Ronny Jackson, party: REP, incumbent: true}]}
  2026-house-tx-14: {candidates: [{party: DEM}, {name: Randy Weber, party: REP, incumbent: true}]}
  2026-house-tx-15: {candidates: [{name: Bobby Pulido, party: DEM}, {name: Monica De La Cruz, party: REP, incumbent: true}]}
  2026-house-tx-16: {candidates: [{name: Veronica Escobar, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-tx-17: {candidates: [{party: DEM}, {name: Pete Sessions, party: REP, incumbent: true}]}
  2026-house-tx-18: {candidates: [{name: Christian Menefee, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-tx-19: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-20: {candidates: [{name: Joaquin Castro, party: DEM, incumbent: true}, {name: Edgardo Rafael Baez, party: REP}]}
  2026-house-tx-21: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-22: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-23: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-24: {candidates: [{party: DEM}, {name: Beth Van Duyne, party: REP, incumbent: true}]}
  2026-house-tx-25: {candidates: [{name: Dione Sims, party: DEM}, {name: Roger Williams, party: REP, incumbent: true}]}
  2026-house-tx-26: {candidates: [{name: Steven Shook, party: DEM}, {name: Brandon Gill, party: REP, incumbent: true}]}
  2026-house-tx-27: {candidates: [{name: Tanya Lloyd, party: DEM}, {name: Michael Cloud, party: REP, incumbent: true}]}
  2026-house-tx-28: {candidates: [{name: Henry Cuellar, party: DEM, incumbent: true}, {name: Tano Tijerina, party: REP}]}
  2026-house-tx-29: {candidates: [{name: Sylvia Garcia, party: DEM, incumbent: true}, {name: Martha Fierro, party: REP}]}
  2026-house-tx-30: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-31: {candidates: [{name: John Early, party: DEM}, {name: John Carter, party: REP, incumbent: true}]}
  2026-house-tx-32: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-33: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-34: {candidates: [{name: Vicente Gonzalez, party: DEM, incumbent: true}, {name: Eric Flores, party: REP}]}
  2026-house-tx-35: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-tx-36: {candidates: [{name: Rhonda Hart, party: DEM}, {name: Brian Babin, party: REP, incumbent: true}]}
  2026-house-tx-37: {candidates: [{party: DEM, incumbent: true}, {party: REP}]}
  2026-house-tx-38: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ut-1: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-ut-2: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-ut-3: {candidates: [{party: DEM}, {party: REP, incumbent: true}]}
  2026-house-ut-4: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-va-1: {candidates: [{party: DEM}, {name: Rob J. Wittman, party: REP, incumbent: true}]}
  2026-house-va-2: {candidates: [{party: DEM}, {name: Jen A. Kiggans, party: REP, incumbent: true}]}
  2026-house-va-3: {candidates: [{name: "Robert C. \"Bobby\" Scott", party: DEM, incumbent: true}, {party: REP}]}
  2026-house-va-4: {candidates: [{name: Jennifer L. McClellan, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-va-5: {candidates: [{party: DEM}, {name: John J. McGuire III, party: REP, incumbent: true}]}
  2026-house-va-6: {candidates: [{party: DEM}, {name: Ben L. Cline, party: REP, incumbent: true}]}
  2026-house-va-7: {candidates: [{name: Eugene S. Vindman, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-va-8: {candidates: [{name: Donald S. Beyer Jr., party: DEM, incumbent: true}, {party: REP}]}
  2026-house-va-9: {candidates: [{party: DEM}, {name: H. Morgan Griffith, party: REP, incumbent: true}]}
  2026-house-va-10: {candidates: [{name: Suhas Subramanyam, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-va-11: {candidates: [{name: James Walkinshaw, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-vt-1: {candidates: [{name: Becca Balint, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-1: {candidates: [{name: Suzan DelBene, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-2: {candidates: [{name: Rick Larsen, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-3: {candidates: [{name: Marie Gluesenkamp Perez, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-4: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-wa-5: {candidates: [{party: DEM}, {name: Michael Baumgartner, party: REP, incumbent: true}]}
  2026-house-wa-6: {candidates: [{name: Emily Randall, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-7: {candidates: [{name: Pramila Jayapal, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-8: {candidates: [{name: Kim Schrier, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-9: {candidates: [{name: Adam Smith, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wa-10: {candidates: [{name: Marilyn Strickland, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wi-1: {candidates: [{party: DEM}, {name: Bryan Steil, party: REP, incumbent: true}]}
  2026-house-wi-2: {candidates: [{name: Mark Pocan, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wi-3: {candidates: [{party: DEM}, {name: Derrick Van Orden, party: REP, incumbent: true}]}
  2026-house-wi-4: {candidates: [{name: Gwen Moore, party: DEM, incumbent: true}, {party: REP}]}
  2026-house-wi-5: {candidates: [{party: DEM}, {name: Scott Fitzgerald, party: REP, incumbent: true}]}
  2026-house-wi-6: {candidates: [{party: DEM}, {name: Glenn Grothman, party: REP, incumbent: true}]}
  2026-house-wi-7: {candidates: [{party: DEM}, {party: REP}]}
  2026-house-wi-8: {candidates: [{party: DEM}, {name: Tony Wied, party: REP, incumbent: true}]}
  2026-house-wv-1: {candidates: [{name: Vince George, party: DEM}, {name: Carol Miller, party: REP, incumbent: true}]}
  2026-house-wv-2: {candidates: [{name: Ace Parsi, party: DEM}, {name: Riley Moore, party: REP, incumbent: true}]}
  2026-house-wy-1: {candidates: [{party: DEM}, {party: REP}]}
