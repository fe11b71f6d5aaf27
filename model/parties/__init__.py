"""Party votes: opinion and its variants."""
