"""US polls, from published files to questions about the races on a ballot."""
