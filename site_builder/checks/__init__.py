"""What a site must pass before it is published, and after."""
