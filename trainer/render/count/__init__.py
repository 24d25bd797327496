"""The pages of the Count tab."""
