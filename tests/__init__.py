"""A package, so that it outranks the `tests` that Pgx installs."""
