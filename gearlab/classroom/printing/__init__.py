"""What is printed: the sheets and their key, and the templates that slips share with them."""
