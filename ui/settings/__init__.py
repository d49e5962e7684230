"""Settings, the links that spell them, and a page's values."""
