"""Who is at the table: identity, the roster, teams and roles."""
