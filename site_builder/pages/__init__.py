"""Each page of the site: what it says, and the numbers and charts that it says it with."""
