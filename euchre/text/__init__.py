"""English text shared by the table, the coach and the command line."""
