"""The schema's history, for Alembic. It is applied whenever a database is opened."""
