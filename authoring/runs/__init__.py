"""Running models on cases, keeping the trials on disk, and scoring them again."""
