"""From polls to joint draws of an election."""
