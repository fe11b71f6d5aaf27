"""Sources, their readers and the as-of cut."""
