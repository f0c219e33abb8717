"""The store's tables. docs/stored-data.md describes them; a change needs a new format number."""

import sqlite3

FORMAT = 3

TABLES = {
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    "games": (
        "id TEXT PRIMARY KEY, game TEXT NOT NULL, summary TEXT NOT NULL,"
        " over INTEGER NOT NULL, played_at REAL NOT NULL"
    ),
    "parts": "game_id TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (game_id, name)",
    "steps": "game_id TEXT, number INTEGER, step TEXT NOT NULL, PRIMARY KEY (game_id, number)",
    "ink": (
        "game_id TEXT, pad TEXT, start INTEGER, ops TEXT NOT NULL,"
        " PRIMARY KEY (game_id, pad, start)"
    ),
    "seen": "game TEXT, word TEXT, PRIMARY KEY (game, word)",
    "results": (
        "game_id TEXT PRIMARY KEY, evening TEXT NOT NULL, game TEXT NOT NULL, winner INTEGER,"
        " contest TEXT NOT NULL, score INTEGER, played_at REAL NOT NULL"
    ),
    "standings": (
        "game_id TEXT, name TEXT, place INTEGER NOT NULL, points INTEGER,"
        " PRIMARY KEY (game_id, name)"
    ),
    "pictures": (
        "game_id TEXT, pad TEXT, drawn_at REAL NOT NULL, prompt TEXT NOT NULL,"
        " picturist TEXT NOT NULL, guessed INTEGER NOT NULL, width INTEGER NOT NULL,"
        " ops TEXT NOT NULL, PRIMARY KEY (game_id, pad)"
    ),
}

INDEXES = {
    "games_by_time": "games (over, played_at)",
    "results_by_time": "results (played_at)",
    "results_by_evening": "results (evening)",
    "pictures_by_time": "pictures (drawn_at)",
}


def create(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _table_names(connection):
            return  # Another console got there first, or the file is not ours.
        for name, columns in TABLES.items():
            connection.execute(f"CREATE TABLE {name} ({columns})")
        for name, columns in INDEXES.items():
            connection.execute(f"CREATE INDEX {name} ON {columns}")
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def upgrade(connection: sqlite3.Connection) -> None:
    """From format 1 or 2. The JSON in their rows is read as it is, by `table/storage/older.py`."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if connection.execute("PRAGMA user_version").fetchone()[0] in (1, 2) and is_in(connection):
            connection.execute(f"CREATE TABLE standings ({TABLES['standings']})")
            connection.execute("UPDATE settings SET name = replace(name, 'hosted-', 'table-')")
            connection.execute(f"PRAGMA user_version = {FORMAT}")


def is_in(connection: sqlite3.Connection) -> bool:
    return _table_names(connection) >= TABLES.keys() - {"standings"}  # Older formats lack that.


def _table_names(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}
