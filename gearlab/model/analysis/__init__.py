"""Analyses of a finished train, for views and questions: its flow, levers, sizes and variations."""
