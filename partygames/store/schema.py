"""The store's tables. docs/stored-data.md describes them; a change needs a new format number."""

FORMAT = 1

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
