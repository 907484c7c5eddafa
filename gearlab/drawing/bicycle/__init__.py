"""The pictures of a bicycle with a derailleur."""
