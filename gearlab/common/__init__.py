"""What every layer needs: errors, checked input, exact numbers, files, seeds and words."""
