"""What a newcomer goes through: a course of exercises and guided rounds."""
