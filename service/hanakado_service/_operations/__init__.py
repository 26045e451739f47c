"""Plain functions from a request's fields to an answer, with their shapes. No HTTP is here."""
