"""What views and questions work out from a finished train: its flow, levers, sizes and variations."""
