"""From Grids to a checked league table: sections, columns, the solver, the checks and the choice."""
