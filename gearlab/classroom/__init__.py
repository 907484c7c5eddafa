"""Questions about trains, quizzes made of them, and the marking of a class."""
