"""Ideas for leading, following and discarding once trump is made."""
