"""Card counting: the steps of the Count tab, their grading and their saved states."""
